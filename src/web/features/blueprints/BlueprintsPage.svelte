<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import MapIcon from "@lucide/svelte/icons/map";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash";
  import type { BlueprintView } from "#contract/blueprints.ts";
  import { stillThere } from "#domain/blueprints/tables.ts";
  import { listed } from "#domain/words.ts";
  import { followRoom } from "#web/features/room/index.ts";
  import { api, can, resource } from "#web/platform/index.ts";
  import { Button, Card, Empty, Loaded, Page, sheets, toast } from "#web/ui/index.ts";
  import BlueprintSheet from "./BlueprintSheet.svelte";
  import TableTiles from "./TableTiles.svelte";
  import { sizeOf } from "./words.ts";

  const room = followRoom();
  const saved = resource(() => api.all("GET /blueprints"));

  const edit = (blueprint?: BlueprintView): void =>
    sheets.open(BlueprintSheet, { blueprint, room: room.tables ?? [], onsaved: saved.reload });

  async function duplicate({ id }: BlueprintView): Promise<void> {
    const { name } = await api.call("POST /blueprints/{id}/duplicate", { id });
    toast.success(`Added ${name}`);
    saved.reload();
  }

  async function remove({ id, name, tables }: BlueprintView): Promise<void> {
    await api.call("DELETE /blueprints/{id}", { id });
    toast.success(`Deleted ${name}`, {
      label: "Undo",
      run: () =>
        api.call("POST /blueprints", { body: { name, tables: stillThere(tables) } }).then(saved.reload),
    });
    saved.reload();
  }
</script>

<Page title="Blueprints" back="/room">
  {#snippet actions()}
    {#if can("admin")}
      <Button kind="primary" icon={Plus} label="New blueprint" disabled={!room.tables} onclick={() => edit()}>
        New
      </Button>
    {/if}
  {/snippet}
  <Loaded from={saved}>
    {#snippet children(blueprints)}
      {#each blueprints as blueprint (blueprint.id)}
        {const tables = $derived(stillThere(blueprint.tables))}
        {const gone = $derived(blueprint.tables.filter(({ isGone }) => isGone).map(({ name }) => name))}
        <Card>
          <div class="row wrap">
            <div class="words">
              <h2>{blueprint.name}</h2>
              <p class="muted small">{sizeOf(tables)}</p>
            </div>
            {#if can("admin")}
              <div class="row tools">
                <Button
                  kind="ghost"
                  icon={Pencil}
                  label="Edit {blueprint.name}"
                  disabled={!room.tables}
                  onclick={() => edit(blueprint)}
                />
                <Button
                  kind="ghost"
                  icon={Copy}
                  label="Duplicate {blueprint.name}"
                  onclick={() => duplicate(blueprint)}
                />
                <Button
                  kind="ghost"
                  icon={Trash}
                  label="Delete {blueprint.name}"
                  onclick={() => remove(blueprint)}
                />
              </div>
            {/if}
          </div>
          <TableTiles {tables} />
          {#if gone.length > 0}
            <p class="small toned" data-tone="warning">No longer in the room: {listed(gone)}</p>
          {/if}
        </Card>
      {:else}
        <Card>
          <Empty
            icon={MapIcon}
            title="No blueprints yet"
            detail="An admin saves a layout once, such as “Tuesday, 3 tables”, and any new tournament can take it."
          />
        </Card>
      {/each}
    {/snippet}
  </Loaded>
</Page>

<style>
  .words {
    flex: 1 1 120px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: var(--text-l);
  }
  .tools {
    gap: 0;
    margin-right: calc(-1 * var(--s2));
  }
</style>
