<script lang="ts">
  import { capacityOf, type SeatedTable } from "../seated.ts";
  import { usePlan } from "./plan.ts";

  let { table }: { table: SeatedTable } = $props();
  const { isShort } = usePlan();
</script>

<span class="muted small tabular">
  {table.players.length} of {capacityOf(table)}
  {#if isShort(table)}<strong class="toned" data-tone="warning">· short</strong>{/if}
</span>
