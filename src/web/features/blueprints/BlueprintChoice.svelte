<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import type { BlueprintView } from "#contract/blueprints.ts";
  import type { RoomTableView } from "#contract/room.ts";
  import { layOut } from "#domain/blueprints/lay-out.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Notice, SelectField } from "#web/ui/index.ts";
  import TableTiles from "./TableTiles.svelte";
  import { absenceInWords } from "./words.ts";

  let { room, blueprint = $bindable() }: { room: RoomTableView[]; blueprint: BlueprintView | undefined } =
    $props();
  const saved = resource(() => api.all("GET /blueprints"));
  const all = $derived(saved.data ?? []);
</script>

{#if all.length > 0}
  <SelectField
    label="Blueprint"
    name="blueprintId"
    options={[
      { value: "", label: "None: pick tables" },
      ...all.map(({ id, name }) => ({ value: id, label: name })),
    ]}
    bind:value={() => blueprint?.id ?? "", (chosen) => (blueprint = all.find(({ id }) => id === chosen))}
  />
{/if}
{#if blueprint}
  {const layout = $derived(layOut(blueprint.tables, room))}
  <TableTiles tables={layout.plans} />
  {#if layout.absences.length > 0}
    <Notice tone="warning" icon={TriangleAlert} title="Not every table is free">
      {#each layout.absences as absence, index (index)}<p>{absenceInWords(absence)}</p>{/each}
    </Notice>
  {/if}
{/if}
