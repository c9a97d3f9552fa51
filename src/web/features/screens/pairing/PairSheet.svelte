<script lang="ts">
  import { untrack } from "svelte";
  import { FIRST_GROUP } from "#domain/screens/settings.ts";
  import { Form, SelectField, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import Choice from "../Choice.svelte";
  import GroupField from "../GroupField.svelte";
  import { isOffline } from "../health.ts";
  import { screens } from "../screens.ts";
  import Address from "./Address.svelte";
  import { pair } from "./pair.ts";

  const MOST_OFFERED = 6;

  let { code, replaces }: { code?: string; replaces?: string } = $props();
  const close = useCloseSheet();
  const draft = $state(
    untrack(() => ({ code: code ?? "", replaces: replaces ?? null, name: "", group: "" })),
  );
  const places = $derived([
    { value: null, label: "None: it is a new screen" },
    ...screens.paired.map((screen) => ({
      value: screen.id,
      label: `${screen.name}, ${screen.group}${isOffline(screen) ? " (offline)" : ""}`,
    })),
  ]);

  async function send(): Promise<void> {
    const names = { name: draft.name.trim() || undefined, group: draft.group.trim() || undefined };
    await pair({ code: draft.code, ...(draft.replaces ? { replaces: draft.replaces } : names) });
    close();
  }
</script>

<Sheet title="Pair a screen">
  {#if !code}<Address />{/if}
  <Form onsubmit={send} submitLabel="Pair">
    <TextField
      label="Code on the screen"
      name="code"
      inputmode="numeric"
      isFirst={!code && !replaces}
      bind:value={draft.code}
    />
    {#if !code && screens.waiting.length > 0 && screens.waiting.length <= MOST_OFFERED}
      <div class="row wrap tabular">
        <span class="muted small">Waiting now</span>
        {#each screens.waiting as { code } (code)}
          <Choice isChosen={code === draft.code} onclick={() => (draft.code = code)}>{code}</Choice>
        {/each}
      </div>
    {/if}
    {#if screens.paired.length > 0}
      <SelectField
        label="Takes the place of"
        name="replaces"
        hint={draft.replaces
          ? "It gets that screen's name and settings, and the old one is unpaired."
          : undefined}
        options={places}
        bind:value={draft.replaces}
      />
    {/if}
    {#if !draft.replaces}
      <TextField
        label="Name"
        name="name"
        maxlength={40}
        placeholder="TV {screens.paired.length + 1}"
        bind:value={draft.name}
      />
      <GroupField placeholder={screens.groups[0] ?? FIRST_GROUP} bind:value={draft.group} />
    {/if}
  </Form>
</Sheet>
