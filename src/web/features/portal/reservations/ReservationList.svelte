<script lang="ts">
  import type { OwnReservation } from "#contract/reservations.ts";
  import { words } from "../words/index.ts";
  import { startOf } from "./own.ts";
  import ReservationMark from "./ReservationMark.svelte";

  let { reservations }: { reservations: OwnReservation[] } = $props();
</script>

{#if reservations.length > 0}
  <h2 class="eyebrow">{words.current.reservations}</h2>
  {#each reservations as reservation (reservation.id)}
    <a class="panel padded" href="/play/events/{reservation.eventId}">
      <strong class="name">{reservation.name}</strong>
      <p class="muted small">{startOf(reservation)}</p>
      <p class="row"><ReservationMark {reservation} /></p>
    </a>
  {/each}
{/if}

<style>
  .row {
    margin-top: var(--s2);
  }
</style>
