<script lang="ts">
  import { untrack } from "svelte";
  import type { RoomTableView } from "#contract/room.ts";
  import { api, can } from "#web/platform/index.ts";
  import {
    Button,
    Form,
    NumberField,
    Notice,
    Sheet,
    TextField,
    toast,
    useCloseSheet,
  } from "#web/ui/index.ts";

  let { table }: { table: RoomTableView } = $props();
  const close = useCloseSheet();
  const { id, name, seats, heldBy } = untrack(() => table);
  const draft = $state({ name, seats });

  async function save(): Promise<void> {
    await api.call("PATCH /room/tables/{id}", { id, body: draft });
    close();
  }

  async function lend(lentTo: string | null): Promise<void> {
    await api.call("PUT /room/tables/{id}/loan", { id, body: { lentTo } });
    toast.success(lentTo ? `No tournament gets ${name} until you take it back` : `${name} is free`);
    close();
  }

  async function remove(): Promise<void> {
    await api.call("DELETE /room/tables/{id}", { id });
    toast.success(`Removed ${name}`, {
      label: "Undo",
      run: () => api.call("POST /room/tables", { body: { name, seats } }),
    });
    close();
  }
</script>

<Sheet title={name}>
  {#if heldBy?.id}
    <Notice title="In use by {heldBy.name}">A change here shows from the next tournament on.</Notice>
  {:else if heldBy}
    <Notice title={heldBy.name}>
      No tournament gets it meanwhile.
      {#snippet actions()}<Button onclick={() => lend(null)}>Take it back</Button>{/snippet}
    </Notice>
  {:else}
    <div class="row">
      <Button isWide onclick={() => lend("Cash game")}>Lend to cash</Button>
      <Button isWide onclick={() => lend("Out of use")}>Out of use</Button>
    </div>
  {/if}
  {#if can("admin")}<Form onsubmit={save} submitLabel="Save">
      <TextField label="Name" name="name" maxlength={40} bind:value={draft.name} />
      <NumberField label="Seats" name="seats" hint="2 to 10." bind:value={draft.seats} />
      {#snippet actions()}
        {#if !heldBy?.id}<Button tone="danger" onclick={remove}>Remove</Button>{/if}
      {/snippet}
    </Form>{/if}
</Sheet>
