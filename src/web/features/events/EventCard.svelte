<script lang="ts">
  import { joined } from "#client/messages/joined.ts";
  import { isComing, kindOf, seatsOf, type Offer } from "#client/offers.ts";
  import { formatsOf, messages as shared } from "#web/features/play/index.ts";
  import { reservationIn, ReservationMark } from "#web/features/portal/index.ts";
  import { phaseOf } from "./phase.ts";

  let { event }: { event: Offer } = $props();

  const messages = $derived(shared.current);
  const { money, number } = $derived(formatsOf({ currency: event.currency }));
  const phase = $derived(phaseOf(event));
  const tournament = $derived("clock" in event ? event : undefined);
  const isOpen = $derived("clock" in event ? event.registration.isOpen : event.takesReservations);
  const seats = $derived(
    joined(
      event.phase === "registration" && (isOpen ? messages.registrationOpen : messages.entriesClosed),
      isOpen && seatsOf(event, messages),
    ),
  );
  const own = $derived(reservationIn(event.id));
  const facts = $derived([
    [messages.buyIn, event.buyIn.amount > 0 ? money(event.buyIn.amount) : messages.freeroll],
    tournament && !isComing(tournament)
      ? [messages.players, `${number(tournament.remaining)} / ${number(tournament.entries)}`]
      : [messages.startingStack, number(event.buyIn.chips)],
    ...(event.prizePool > 0
      ? [
          [
            event.prizePool === event.guarantee ? messages.guaranteed : messages.prizePool,
            money(event.prizePool),
          ],
        ]
      : []),
  ]);
</script>

<a class="panel padded" href="/play/events/{event.id}">
  <p class="small toned strong" data-tone={phase.tone}>{phase.text}</p>
  <h3 class="name">{event.name}</h3>
  {#if event.phase !== "cancelled"}
    <p class="muted small">
      {joined(
        kindOf(event, messages),
        tournament && tournament.alternates > 0 && messages.alternates(tournament.alternates),
      )}
    </p>
    <dl>
      {#each facts as [label, value], index (index)}
        <div>
          <dt class="muted note">{label}</dt>
          <dd class="amount">{value}</dd>
        </div>
      {/each}
    </dl>
    {#if seats || own}
      <p class="row wrap small strong seats">
        {#if own}<ReservationMark reservation={own} />{/if}
        <span
          class={own ? "muted" : "toned"}
          data-tone={event.seats.left === 0 || !isOpen ? "warning" : "success"}
        >
          {seats}
        </span>
      </p>
    {/if}
  {/if}
</a>

<style>
  .strong {
    font-weight: 600;
  }
  h3 {
    font-size: var(--text-l);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2) var(--s5);
    margin-top: var(--s3);
  }
  .seats {
    justify-content: space-between;
    margin-top: var(--s3);
    padding-top: var(--s3);
    border-top: 1px solid var(--line);
  }
</style>
