<script lang="ts">
  import type { BlueprintTable } from "#domain/blueprints/tables.ts";
  import { TableTile } from "#web/features/room/index.ts";

  let { tables }: { tables: readonly BlueprintTable[] } = $props();
</script>

<div>
  {#each tables as table, index (index)}<TableTile table={{ ...table, heldBy: null }} />{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: var(--s2);
  }
</style>
