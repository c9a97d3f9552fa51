<script lang="ts">
  import { untrack } from "svelte";
  import type { RoomTableView } from "#contract/room.ts";
  import { api } from "#web/platform/index.ts";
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
  <Form onsubmit={save} submitLabel="Save">
    {#if heldBy}
      <Notice title="In use by {heldBy.name}">A change here shows from the next tournament on.</Notice>
    {/if}
    <TextField label="Name" name="name" maxlength={40} bind:value={draft.name} />
    <NumberField label="Seats" name="seats" hint="2 to 10." bind:value={draft.seats} />
    {#snippet actions()}
      {#if !heldBy}<Button tone="danger" onclick={remove}>Remove</Button>{/if}
    {/snippet}
  </Form>
</Sheet>
