<script lang="ts">
  import { seatsOf } from "#client/offers.ts";
  import type { EventView } from "#contract/lobby.ts";
  import { messages } from "#web/features/play/index.ts";
  import { me } from "../me.svelte.ts";
  import { createSubmit } from "../parts/submit.svelte.ts";
  import { words } from "../words/index.ts";
  import { reservationIn, statusOf } from "./own.ts";

  let { event }: { event: EventView } = $props();
  const say = $derived(words.current);
  const own = $derived(reservationIn(event.id));
  const held = $derived(own?.status === "ended" ? undefined : own);
  const isEntered = $derived(
    me.profile?.tournaments.some((each) => each.tournamentId === event.tournamentId),
  );
  const isFull = $derived(event.seats.left === 0);
  const seats = $derived(event.takesReservations ? seatsOf(event, messages.current) : "");
  const { text, tone } = $derived.by(() => {
    if (isEntered) return { text: say.boughtIn, tone: "success" };
    return own ? statusOf(own) : { text: seats, tone: isFull ? "warning" : "success" };
  });

  /** A seat that is given up may be gone at once, so that takes a second tap, in another place. */
  let isAsking = $state(false);
  const form = createSubmit(async () => {
    await (held ? me.cancel(held.id) : me.reserve(event.id));
    isAsking = false;
  });
</script>

{#if own || event.takesReservations}
  <form class="panel padded stack glow" data-tone={tone} onsubmit={form.submit}>
    {#if text}
      <div role="status">
        <p class="toned headline">{text}</p>
        {#if held}
          <p class="muted small">
            {#if !event.takesReservations}{messages.current.entriesClosed}
            {:else if held.status === "waiting"}{say.waitingHelp}
            {:else}{say.payAtDesk}{/if}
          </p>
        {:else if own || isEntered}<p class="muted small">{seats}</p>{/if}
      </div>
    {/if}
    {#if form.fault}<p class="toned" data-tone="danger" role="alert">{form.fault}</p>{/if}
    {#if !me.isSignedIn}
      <a class="action primary" href="/play/me?event={event.id}">{say.claimToReserve}</a>
    {:else if held && isAsking}
      <button type="button" class="action" onclick={() => (isAsking = false)}>{say.keepPlace}</button>
      <button class="action danger" aria-busy={form.isBusy}>{say.confirmCancel}</button>
    {:else if held}
      <button type="button" class="action" onclick={() => (isAsking = true)}>
        {held.status === "waiting" ? say.leaveWaitingList : say.cancelReservation}
      </button>
    {:else if me.profile && event.takesReservations && !isEntered}
      <button class="action primary" aria-busy={form.isBusy}>
        {isFull ? say.joinWaitingList : say.reserve}
      </button>
    {/if}
  </form>
{/if}

<style>
  form {
    text-align: center;
  }
  .headline {
    font-size: var(--text-xl);
    font-weight: 700;
    line-height: 1.25;
  }
  form > button.action.danger {
    background: var(--danger);
    color: var(--on-colour);
  }
</style>
