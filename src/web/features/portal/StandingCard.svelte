<script lang="ts">
  import { fieldOf } from "#client/progress/stage.ts";
  import type { OwnStanding } from "#contract/portal.ts";
  import { formatsOf, OwnNews, watch } from "#web/features/play/index.ts";
  import Figures from "./parts/Figures.svelte";
  import { words } from "./words/index.ts";

  let { standing }: { standing: OwnStanding } = $props();
  const { tournamentId, seat, movedFrom, queue, count, place, tab } = $derived(standing);
  const say = $derived(words.current);
  const { number, money, time } = $derived(formatsOf({ currency: standing.currency }));
  // What changes with every bust comes from the topic that all phones share.
  const topic = $derived(watch("tournaments/{id}", { id: tournamentId }));
  const field = $derived(topic.current);
  const isWinning = $derived(standing.prize > 0 || Boolean(queue?.calledAt));
</script>

<section class="panel padded stack" aria-label={standing.name}>
  <div class="row">
    <h2 class="grow">{standing.name}</h2>
    {#if field && place === null && standing.status !== "unseated"}<span class="muted small left">
        {say.left(field.remaining, fieldOf(field))}
      </span>{/if}
  </div>
  <OwnNews {standing} tournament={field}>
    <div
      class="now"
      data-tone={movedFrom ? "warning" : seat || isWinning ? "success" : queue ? "info" : "neutral"}
    >
      {#if seat}
        <p class="large"><span>{seat.tableName}</span> <span class="toned">{say.seat(seat.number)}</span></p>
        {#if movedFrom}<p class="small">{say.from(movedFrom.tableName, movedFrom.number)}</p>{/if}
      {:else if queue}
        <p class="large toned">{queue.calledAt ? say.called : say.inQueue(queue.position)}</p>
        <p class="small">{say.alternate(queue.ticket)}{queue.calledAt ? ` · ${say.goToDesk}` : ""}</p>
      {:else if place === null}
        <p class="large">{say.out}</p>
      {:else}
        <p class={["large", { toned: isWinning }]}>{say.place(place)}</p>
        {#if field}<p class="small">
            {field.registration.isOpen ? say.provisional : say.ofPlayers(field.uniquePlayers)}
          </p>{/if}
      {/if}
    </div>
  </OwnNews>
  <Figures
    figures={[
      count && [say.stackAt(time(Date.parse(count.at))), number(count.stack)],
      standing.prize > 0 && [say.prize, money(standing.prize)],
      standing.entries > 1 && [say.entries, number(standing.entries)],
      standing.rebuys > 0 && [say.rebuys, number(standing.rebuys)],
      standing.addOns > 0 && [say.addOns, number(standing.addOns)],
      standing.bounty > 0 && place === null && [say.bounty, money(standing.bounty)],
      standing.knockouts > 0 && [say.knockouts, number(standing.knockouts)],
      standing.bountyWon > 0 && [say.bountyWon, money(standing.bountyWon)],
      tab !== 0 && [tab > 0 ? say.toCollect : say.toPay, money(Math.abs(tab))],
    ]}
  />
</section>

<style>
  .left {
    flex: none;
  }
  .now {
    padding: var(--s4) var(--s3);
    border-radius: var(--radius-l);
    background: var(--tint);
    text-align: center;
  }
  .large {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--s4);
    font-size: 2rem;
    font-weight: 750;
    line-height: 1.2;
    letter-spacing: -0.02em;
  }
</style>
