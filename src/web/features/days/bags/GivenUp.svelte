<script lang="ts">
  import { formatNumber } from "#web/platform/index.ts";
  import { Card, ListRow } from "#web/ui/index.ts";
  import type { Bag } from "./bags.ts";

  /** Each player's bags, with the one that goes forward first. */
  let { players }: { players: Bag[][] } = $props();
  const rows = $derived(
    players.flatMap(([kept, ...others]) => (kept ? others.map((bag) => ({ kept, bag })) : [])),
  );
</script>

{#if rows.length > 0}
  <Card title="Bags to take out of play" isFlush>
    {#each rows as { kept, bag } (bag.entryId)}
      <ListRow
        title="{bag.name}, Day {bag.day}"
        detail="Keeps {formatNumber(kept.stack ?? 0)} from Day {kept.day}"
      >
        <strong class="figure">{formatNumber(bag.stack ?? 0)}</strong>
      </ListRow>
    {/each}
  </Card>
{/if}
