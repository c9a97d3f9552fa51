<script lang="ts">
  import { isBetweenStages } from "#client/progress/stage.ts";
  import { bountyLine, standingOf } from "#client/standing.ts";
  import type { Scene } from "../parts/scene.ts";

  let { scene }: { scene: Scene } = $props();

  const { tournament, moment, formats, messages } = $derived(scene);
  const { headline, notice } = $derived(standingOf(scene));
  const isPlaying = $derived(tournament.phase !== "registration" && !isBetweenStages(tournament));
  const phrases = $derived(
    [
      ...notice,
      isPlaying && moment.colorUp !== null && messages.colorUp(formats.short(moment.colorUp)),
      tournament.alternates > 0 && messages.alternates(tournament.alternates),
      isPlaying && tournament.rebuys.isOpen && messages.rebuysOpen,
      isPlaying && tournament.addOns.isOpen && messages.addOnsOpen,
      bountyLine(scene),
    ].filter(Boolean),
  );
</script>

{#if headline || phrases.length > 0}
  <ul class="row wrap tabular">
    {#if headline}<li class="headline">{headline}</li>{/if}
    {#each phrases as phrase, index (index)}<li>{phrase}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    justify-content: center;
    gap: 6px;
  }
  li {
    padding: 3px 11px;
    border-radius: 13px;
    background: color-mix(in srgb, var(--text) 8%, transparent);
    font-size: 0.8125rem;
    text-align: center;
  }
  .headline {
    background: var(--accent);
    color: var(--on-colour);
    font-weight: 650;
  }
</style>
