<script lang="ts">
  import Ticket from "@lucide/svelte/icons/ticket";
  import { joined } from "#client/messages/joined.ts";
  import { paged } from "../lists/paged.svelte.ts";
  import type { Scene } from "../parts/scene.ts";
  import { api } from "../venue/connection.svelte.ts";

  let { scene }: { scene: Scene } = $props();

  const { tournament, formats, messages } = $derived(scene);
  const { seats, seatValue, target } = $derived(
    tournament.format.satellite ?? { seats: 0, seatValue: 0, target: "" },
  );

  // The live view has only the first ten. Up to a table's worth can tie for the remainder.
  const MOST_TIED = 10;
  const results = paged(
    (query) => api.call("GET /tournaments/{id}/public/rankings", { id: tournament.id, query }),
    { first: () => seats + MOST_TIED },
  );
  const paid = $derived((results.items ?? tournament.podium).filter(({ prize }) => prize > 0));
</script>

<section class="panel padded glow" data-tone="warning">
  <span class="toned"><Ticket size={40} /></span>
  <h2 class="toned">{messages.format.seatWinners(seats)}</h2>
  <p class="count">{messages.format.seats(seats)}</p>
  <p class="muted">{joined(formats.money(seatValue), target)}</p>
</section>
<ul class="panel lines" aria-label={messages.format.seatWinners(seats)}>
  {#each paid as { place, name, prize }, index (index)}
    <li>
      <span class="grow name">{name ?? messages.anonymous}</span>
      {#if place === 1}
        <span class="amount toned" data-tone="success">{messages.format.seat}</span>
      {:else}
        <span class="muted note">{messages.format.remainder}</span>
        <span class="amount">{formats.money(prize)}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  section {
    text-align: center;
  }
  .count {
    font-size: 2.25rem;
    font-weight: 700;
    letter-spacing: -0.02em;
  }
</style>
