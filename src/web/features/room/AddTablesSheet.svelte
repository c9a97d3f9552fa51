<script lang="ts">
  import { untrack } from "svelte";
  import { MAX_ROOM_TABLES } from "#domain/tournament/seating/room.ts";
  import { counted } from "#domain/words.ts";
  import type { RoomTableView } from "#contract/room.ts";
  import { api } from "#web/platform/index.ts";
  import { Form, NumberField, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";

  let { tables }: { tables: readonly RoomTableView[] } = $props();
  const close = useCloseSheet();
  let count = $state<number | null>(null);
  let seats = $state(untrack(() => tables.at(-1)?.seats ?? 9));
  // Kept across a dropped link, so that trying again adds only the rest.
  const added: string[] = [];

  async function remove(): Promise<void> {
    for (const id of added) await api.call("DELETE /room/tables/{id}", { id });
  }

  async function add(): Promise<void> {
    const most = MAX_ROOM_TABLES - tables.length;
    if (!count || count > most)
      throw new Error(`Add from 1 to ${most}: a room holds ${MAX_ROOM_TABLES} tables.`);
    while (added.length < count) added.push((await api.call("POST /room/tables", { body: { seats } })).id);
    toast.success(`Added ${counted(added.length, "table")}`, { label: "Undo", run: remove });
    close();
  }
</script>

<Sheet title="Add several tables">
  <Form onsubmit={add} submitLabel={count ? `Add ${counted(count, "table")}` : "Add tables"}>
    <div class="columns" style:--column="120px">
      <NumberField label="How many" whenEmpty="" isFirst bind:value={count} />
      <NumberField label="Seats at each" name="seats" bind:value={seats} />
    </div>
  </Form>
</Sheet>
