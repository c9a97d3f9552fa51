<script lang="ts">
  import type { ChipLedger } from "#contract/chips.ts";
  import { levelNumberAt, msUntilPosition } from "#domain/tournament/clock/arithmetic.ts";
  import { Chip } from "#web/features/blocks/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatSpan } from "#web/platform/index.ts";
  import { Button, Card, sheets } from "#web/ui/index.ts";
  import { areChipsBagged } from "./bagged.ts";
  import ColorUpSheet from "./ColorUpSheet.svelte";
  import { theChips } from "./words.ts";

  let { tournament, ledger }: { tournament: OpenTournament; ledger: ChipLedger } = $props();
  const { denominations, nextColorUp } = $derived(ledger);
  const going = $derived(nextColorUp?.value ?? denominations[0]?.value ?? 0);
  const isDue = $derived(nextColorUp !== null && nextColorUp.position <= tournament.clock.position);

  function when({ position, value }: NonNullable<typeof nextColorUp>): string {
    const { clock, settings } = tournament;
    const number = levelNumberAt(settings.levels, position);
    const place = `${settings.levels[position]?.levelType === "break" ? "in the break after" : "at"} level ${number}`;
    if (position < clock.position) return `The schedule had ${theChips(value)} going ${place}.`;
    if (position === clock.position) return `It is time for ${theChips(value)} to go.`;
    const span = formatSpan(Math.max(60_000, msUntilPosition(clock, settings.levels, position)));
    return `Next, ${theChips(value)} go ${place}, after another ${span} of play.`;
  }
</script>

<Card title="On the tables">
  <ul class="row wrap">
    {#each denominations as { value, colorHex } (value)}<li><Chip {colorHex} {value} size={52} /></li>{/each}
  </ul>
  {#if !tournament.isOver}
    <p class={{ muted: !isDue }}>{nextColorUp ? when(nextColorUp) : "The schedule has no colour-up left."}</p>
  {/if}
  {#if tournament.canRun && tournament.isPlaying && !areChipsBagged(tournament) && denominations.length > 1}
    <Button
      kind={isDue ? "primary" : "plain"}
      onclick={() => sheets.open(ColorUpSheet, { tournament, value: going })}
    >
      Colour up {theChips(going)}
    </Button>
  {/if}
</Card>

<style>
  li {
    display: flex;
  }
</style>
