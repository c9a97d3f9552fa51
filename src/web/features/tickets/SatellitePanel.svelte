<script lang="ts">
  import Ticket from "@lucide/svelte/icons/ticket";
  import { poolPartOf, type Price } from "#domain/structures/price.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { closeEntries } from "#web/features/desk/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Card, Facts, Notice } from "#web/ui/index.ts";
  import SeatWinners from "./SeatWinners.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { format, remaining, alternates, uniquePlayers, registration, rebuys } = $derived(tournament.view);
  const { seats, seatValue, remainder, target } = $derived(
    format.satellite ?? { seats: 0, seatValue: 0, remainder: 0, target: "" },
  );
  const isFieldOpen = $derived(registration.isOpen || rebuys.isOpen);
  const left = $derived(remaining + alternates);
  const toGo = $derived(left - Math.max(1, seats));

  const entriesToNextSeat = $derived.by(() => {
    const each = poolPartOf(tournament.settings.buyIn as Price);
    const missing = seatValue - remainder + tournament.floor.money.overlay;
    return registration.isOpen && each > 0 && remainder < seatValue ? Math.ceil(missing / each) : 0;
  });
</script>

{#if tournament.floor.stage === "completed" || tournament.isBeingCorrected}
  <SeatWinners {tournament} />
{:else if !tournament.isOver}
  {#if tournament.isPlaying && isFieldOpen && toGo <= 0 && left > 1}
    <Notice tone="success" icon={Ticket} title="Everyone left would win a seat">
      Others may still come in. Closing entries ends play.
      {#snippet actions()}
        {#if tournament.canRun}
          <Button kind="primary" onclick={() => closeEntries(tournament)}>Close entries and finish</Button>
        {/if}
      {/snippet}
    </Notice>
  {/if}
  {#if tournament.view.handForHand && !isFieldOpen && toGo <= 0}
    <Notice tone="success" icon={Ticket} title="This is the last hand">
      Record any other table's busts. Ending the hand then ends play.
    </Notice>
  {/if}
  <Card title={target ? `Seats in ${target}` : "Seats"}>
    <div class="row">
      <p class="grow">
        <strong class="lead">{counted(seats, "seat")}</strong>
        {#if isFieldOpen}<span class="muted">so far</span>{/if}
      </p>
      {#if tournament.isPlaying && toGo > 0}
        <p><strong class="lead">{formatNumber(toGo)}</strong> <span class="muted">to go out</span></p>
      {/if}
    </div>
    <Facts
      rows={[
        { label: "A seat is worth", value: tournament.money(seatValue) },
        remainder > 0 && {
          label: `Remainder, ${seats < uniquePlayers ? `to ${ordinal(seats + 1)}` : "shared"}`,
          value: tournament.money(remainder),
        },
        entriesToNextSeat > 0 && {
          label: "To the next seat",
          value: counted(entriesToNextSeat, "entry", "entries"),
        },
      ]}
    />
  </Card>
{/if}

<style>
  .lead {
    font-size: var(--text-xl);
    letter-spacing: -0.02em;
  }
</style>
