<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { ladderOf, meaningOf, type Rung } from "#client/ladder.ts";
  import { joined } from "#client/messages/joined.ts";
  import { nextPlaceOut, satelliteOf } from "#client/progress/stage.ts";
  import { bountyLine, paidPlaces } from "#client/standing.ts";
  import Blank from "../parts/Blank.svelte";
  import Fit from "../parts/Fit.svelte";
  import type { Scene } from "../parts/scene.ts";
  import { words } from "../words/index.ts";

  let { scene }: { scene: Scene } = $props();

  const { tournament, formats, messages } = $derived(scene);
  const { prizePool, guarantee, hasDeal, phase } = $derived(tournament);
  // After a deal, the ladder is no longer what anyone gets.
  const rungs = $derived(hasDeal ? [] : ladderOf(tournament));
  const paid = $derived(paidPlaces(tournament).length);
  const isOver = $derived(phase === "completed");
  const nextOut = $derived(nextPlaceOut(scene) ?? Infinity);
  const satellite = $derived(satelliteOf(tournament));
  const terms = $derived(
    joined(
      satellite
        ? joined(messages.format.seats(satellite.seats), satellite.target)
        : hasDeal
          ? messages.dealMade
          : paid > 0 && messages.placesPaid(paid),
      !hasDeal && !isOver && !tournament.arePayoutsPublished && paid > 0 && messages.provisional,
    ),
  );

  const isNext = ({ from, to }: Rung): boolean => from <= nextOut && nextOut <= to;
</script>

{#if phase === "cancelled"}
  <Blank icon={Trophy} title={messages.cancelled} detail={messages.cancelledHelp} />
{:else if prizePool === 0 && rungs.length === 0}
  <Blank icon={Trophy} title={words.current.noPrizes} detail={words.current.noPrizesHelp} />
{:else}
  <section class="panel padded glow" data-tone="success">
    <h2 class="toned">
      {prizePool > 0 && prizePool === guarantee ? messages.guaranteed : messages.prizePool}
    </h2>
    <Fit text={formats.money(prizePool)} size={52} />
    <p class="muted small">{terms}</p>
    <p class="muted small">{bountyLine(scene)}</p>
  </section>
  {#if rungs.length > 0}
    <ol class="panel lines" aria-label={words.current.prizes}>
      {#each rungs as rung (rung.from)}
        <li class={{ muted: rung.from > nextOut, next: isNext(rung) }} data-tone="success">
          <div class="grow">
            <p class="tabular">
              {messages.ordinal(rung.from)}{rung.to > rung.from ? ` – ${messages.ordinal(rung.to)}` : ""}
            </p>
            <p class="note">
              {joined(meaningOf(rung, scene), isNext(rung) && messages.nextPayout, ...rung.extras)}
            </p>
          </div>
          {#if rung.amount > 0}<span class="amount">{formats.money(rung.amount)}</span>{/if}
        </li>
      {/each}
    </ol>
  {/if}
{/if}

<style>
  section {
    text-align: center;
  }
  .next {
    background: var(--tint);
    box-shadow: inset 4px 0 var(--tone);
  }
  li:first-child .amount {
    font-size: var(--text-l);
  }
</style>
