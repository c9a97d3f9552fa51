<script lang="ts">
  import { levelAt } from "#domain/tournament/clock/arithmetic.ts";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Stats } from "#web/ui/index.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { remaining, entries, averageStack, chipsInPlay, prizePool, payouts } = $derived(tournament.view);
  const { bigBlind } = $derived(levelAt(tournament.settings.levels, tournament.clock.position));
</script>

<Stats
  items={[
    { label: "Players", value: formatNumber(remaining), note: `of ${formatNumber(entries)}` },
    {
      label: "Average stack",
      value: formatNumber(averageStack),
      note: bigBlind && averageStack ? `${formatNumber(Math.round(averageStack / bigBlind))} BB` : undefined,
    },
    { label: "Chips in play", value: formatNumber(chipsInPlay) },
    {
      label: "Prize pool",
      value: tournament.money(prizePool),
      note: payouts.length > 0 ? counted(payouts.length, "prize") : undefined,
    },
  ]}
/>
