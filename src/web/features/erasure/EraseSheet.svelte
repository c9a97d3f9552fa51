<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import Clock from "@lucide/svelte/icons/clock";
  import Users from "@lucide/svelte/icons/users";
  import Wallet from "@lucide/svelte/icons/wallet";
  import { untrack } from "svelte";
  import type { PlayerView } from "#contract/players.ts";
  import { wordsOf } from "#domain/players/spellings.ts";
  import { counted } from "#domain/words.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Form, Loaded, Notice, Sheet, Switch, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import Consequences from "./Consequences.svelte";

  const SUMS_SHOWN = 4;

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();
  const { id, name } = untrack(() => player);
  const close = useCloseSheet();
  const preview = resource(() => api.call("GET /players/{id}/erasure", { id, isSlow: true }));
  let typed = $state("");
  let leavesMoneyOpen = $state(false);
  const isTyped = $derived(typed.trim() !== "" && wordsOf(typed).join() === wordsOf(name).join());

  async function erase(): Promise<void> {
    await api.call("POST /players/{id}/erasure", {
      id,
      body: { isSure: true, leavesMoneyOpen },
      isSlow: true,
    });
    toast.success("The player is erased");
    onsaved();
    close();
  }
</script>

<Sheet title={`Erase ${name}`}>
  <Loaded from={preview}>
    {#snippet children(loaded)}
      {const { obstacle, openMoney, namesakes, isBarred } = $derived(loaded)}
      {#if obstacle}<Notice tone="warning" icon={Clock} title="Not yet">{obstacle}</Notice>{/if}
      {#if namesakes.length > 0}
        <Notice
          tone="warning"
          icon={Users}
          title={`The name is also on ${counted(namesakes.length, "other record")}`}
        >
          If that is the same person, merge them first. Otherwise it stays.
        </Notice>
      {/if}
      {#if isBarred}
        <Notice tone="warning" icon={Ban} title="Their bar goes too">
          The desk will not know them if they come back.
        </Notice>
      {/if}
      <Consequences preview={loaded} />
      {#if !obstacle}
        <Form
          onsubmit={erase}
          submitLabel="Erase for good"
          tone="danger"
          disabled={!isTyped || (openMoney.length > 0 && !leavesMoneyOpen)}
        >
          {#if openMoney.length > 0}
            <Notice tone="warning" icon={Wallet} title="Settle up first">
              {#each openMoney.slice(0, SUMS_SHOWN) as sentence, index (index)}<p>{sentence}</p>{/each}
              {#if openMoney.length > SUMS_SHOWN}<p>And {openMoney.length - SUMS_SHOWN} more.</p>{/if}
            </Notice>
            <Switch
              label="Erase all the same"
              hint="The sums stay open, under no name."
              bind:checked={leavesMoneyOpen}
            />
          {/if}
          <TextField
            label="Type their name to confirm"
            name="name"
            hint="There is no undo, and no backup brings them back."
            bind:value={typed}
          />
        </Form>
      {/if}
    {/snippet}
  </Loaded>
</Sheet>
