<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import MapIcon from "@lucide/svelte/icons/map";
  import Plus from "@lucide/svelte/icons/plus";
  import type { RoomTableView } from "#contract/room.ts";
  import { sumOf } from "#domain/lists.ts";
  import { counted } from "#domain/words.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Card, Empty, Page, sheets, Skeleton, toast } from "#web/ui/index.ts";
  import AddTablesSheet from "./AddTablesSheet.svelte";
  import RoomTableSheet from "./RoomTableSheet.svelte";
  import { followRoom } from "./tables.ts";
  import TableTile from "./TableTile.svelte";

  const room = followRoom();
  const { tables } = $derived(room);
  const edit = (table: RoomTableView): void => sheets.open(RoomTableSheet, { table });

  async function add(): Promise<void> {
    const { id, name } = await api.call("POST /room/tables", { body: { seats: tables?.at(-1)?.seats } });
    toast.success(`Added ${name}`, {
      label: "Undo",
      run: () => api.call("DELETE /room/tables/{id}", { id }),
    });
  }
</script>

{#snippet several()}
  {#if tables && can("admin")}
    <Button onclick={() => sheets.open(AddTablesSheet, { tables })}>Add several</Button>
  {/if}
{/snippet}

<Page title="Room" back="/more">
  {#snippet actions()}
    <Button icon={MapIcon} label="Blueprints" wideText="Blueprints" href="/room/blueprints" />
    {#if can("admin")}<Button kind="primary" icon={Plus} onclick={add}>Add a table</Button>{/if}
  {/snippet}
  {#if !tables}
    <Skeleton />
  {:else if tables.length === 0}
    <Card>
      <Empty
        icon={Armchair}
        title="No tables yet"
        detail="The tables of your first tournament will become the room's, unless an admin adds them here first."
      >
        {@render several()}
      </Empty>
    </Card>
  {:else}
    <div class="row">
      <p class="muted grow">
        {counted(tables.length, "table")} with {sumOf(tables, ({ seats }) => seats)} seats ·
        {tables.filter(({ heldBy }) => !heldBy).length} free
      </p>
      {@render several()}
    </div>
    <div class="tables">
      {#each tables as table (table.id)}
        <TableTile
          {table}
          onclick={can("admin") || (can("floor") && !table.heldBy?.id) ? () => edit(table) : undefined}
        />
      {/each}
    </div>
  {/if}
</Page>

<style>
  .tables {
    --plan: 104px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: var(--s2);
  }
</style>
