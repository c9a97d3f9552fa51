<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import Fit from "../parts/Fit.svelte";
  import Place from "../parts/Place.svelte";
  import type { Scene } from "../parts/scene.ts";

  let { scene }: { scene: Scene } = $props();

  const { tournament, formats, messages } = $derived(scene);
  const winners = $derived(tournament.podium.filter(({ place }) => place === 1));
  const others = $derived(tournament.podium.filter(({ place }) => place > 1));
</script>

<section class="panel padded glow" data-tone="warning">
  <span class="toned"><Trophy size={40} /></span>
  <h2 class="toned">{messages.winner(winners.length)}</h2>
  {#each winners as { name, prize }, index (index)}
    {#if !tournament.isCountsOnly}<p>{name ?? messages.anonymous}</p>{/if}
    {#if prize > 0}<Fit text={formats.money(prize)} size={36} />{/if}
  {/each}
</section>
{#if others.length > 0}
  <ol class="panel lines">
    {#each others as { place, name, prize }, index (index)}
      <li>
        <Place {place} />
        <span class="grow name">{tournament.isCountsOnly ? "" : (name ?? messages.anonymous)}</span>
        {#if prize > 0}<span class="amount">{formats.money(prize)}</span>{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  section {
    text-align: center;
  }
  p {
    margin: var(--s1) 0;
    font-size: 1.625rem;
    font-weight: 700;
    line-height: 1.2;
    letter-spacing: -0.02em;
  }
</style>
