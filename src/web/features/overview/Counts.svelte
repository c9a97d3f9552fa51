<script lang="ts">
  import { levelAt, playPosition } from "#domain/tournament/clock/arithmetic.ts";
  import { counted } from "#domain/words.ts";
  import { dayOf, isBetweenDays, type OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Stats } from "#web/ui/index.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { view } = $derived(tournament);
  const { remaining, prizePool, payouts, format } = $derived(view);
  const day = $derived(dayOf(tournament));
  const bagged = $derived(isBetweenDays(tournament) ? format.days : null);
  const entries = $derived(day?.isFlight && !bagged ? day.entries : view.entries);
  const chips = $derived(bagged?.chipsForward ?? view.chipsInPlay);
  const averageStack = $derived(bagged ? Math.round(chips / Math.max(1, remaining)) : view.averageStack);
  const prizes = $derived(
    format.satellite ? counted(format.satellite.seats, "seat") : counted(payouts.length, "prize"),
  );
  const { levels } = $derived(tournament.settings);
  const { bigBlind } = $derived(levelAt(levels, playPosition(levels, tournament.clock.position)));
</script>

<Stats
  items={[
    { label: "Players", value: formatNumber(remaining), note: `of ${formatNumber(entries)}` },
    {
      label: "Average stack",
      value: formatNumber(averageStack),
      note:
        !bagged && bigBlind && averageStack
          ? `${formatNumber(Math.round(averageStack / bigBlind))} BB`
          : undefined,
    },
    { label: bagged ? "Chips bagged" : "Chips in play", value: formatNumber(chips) },
    {
      label: "Prize pool",
      value: tournament.money(prizePool),
      note: payouts.length > 0 ? prizes : undefined,
    },
  ]}
/>
