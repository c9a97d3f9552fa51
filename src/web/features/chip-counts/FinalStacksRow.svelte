<script lang="ts">
  import Coins from "@lucide/svelte/icons/coins";
  import { seatedTables } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatTime } from "#web/platform/index.ts";
  import { Card, ListRow, sheets } from "#web/ui/index.ts";
  import StacksSheet from "./StacksSheet.svelte";
  import { tallyOf } from "./tally.ts";
  import { stackText } from "./words.ts";

  /** The TV shows the final table's stacks, so they are counted again and again. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const { chipsInPlay, timeZone } = $derived(tournament.view);
  const players = $derived(seatedTables(tournament).flatMap((table) => table.players));
  const detail = $derived.by(() => {
    const [leader] = players.toSorted((a, b) => (b.count?.stack ?? 0) - (a.count?.stack ?? 0));
    if (!leader?.count || tallyOf(players, chipsInPlay, tournament.entries.data).difference === null)
      return "For the TV and the phones";
    return `${leader.name} led at ${formatTime(leader.count.at, timeZone)} with ${stackText(tournament, leader.count.stack)}`;
  });
</script>

<Card isFlush>
  <ListRow
    icon={Coins}
    title="Count the stacks"
    {detail}
    onclick={() => sheets.open(StacksSheet, { tournament, title: "Final table", players })}
  />
</Card>
