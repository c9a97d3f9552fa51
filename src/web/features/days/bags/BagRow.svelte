<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import { formatNumber } from "#web/platform/index.ts";
  import { ListRow } from "#web/ui/index.ts";
  import { flagWords, otherBagWords, type Bag } from "./bags.ts";

  let { bag, onclick }: { bag: Bag; onclick?: () => void } = $props();
  const { name, seat, stack, flag } = $derived(bag);
  const notes = $derived([flag && flagWords[flag], otherBagWords(bag)].filter(Boolean).join(" · "));
</script>

<ListRow title={seat === null ? name : `${seat}. ${name}`} detail={notes || undefined} {onclick}>
  {#if stack === null}
    <span class="muted small">To count</span>
  {:else}
    <span class={["row figure", { toned: flag }]} data-tone="warning">
      {#if flag}<TriangleAlert size={16} />{/if}{formatNumber(stack)}
    </span>
  {/if}
</ListRow>

<style>
  span {
    flex: none;
  }
</style>
