<script lang="ts">
  import { ordinal } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Card, Facts } from "#web/ui/index.ts";
  import { placesText, roundName, stageOf, type Round } from "./words.ts";

  let { tournament, rounds }: { tournament: OpenTournament; rounds: Round[] } = $props();
  const { payouts, hasDeal, format } = $derived(tournament.view);

  function nameOf(round: Round): string {
    const stage = format.kind === "headsUp" && stageOf(round);
    return stage ? `the ${stage}` : roundName(round);
  }

  // The final is placed in the order of going out, so each of its places has a prize of its own.
  const rows = $derived([
    ...payouts.slice(0, rounds.at(-1)?.players).map(({ place, amount }) => ({
      label: place === 1 ? "Winner" : `${ordinal(place)}, in the final`,
      value: tournament.money(amount),
    })),
    ...rounds
      .slice(0, -1)
      .toReversed()
      .filter(({ prize }) => prize > 0)
      .map((round) => ({
        label: `${placesText(round)}, out in ${nameOf(round)}`,
        value: tournament.money(round.prize),
      })),
  ]);
</script>

{#if rows.length > 0}
  <Card title="Prizes by round">
    <Facts {rows} />
    {#if hasDeal}<p class="muted small">The finalists are paid by their deal.</p>{/if}
  </Card>
{/if}
