<script lang="ts">
  import { goto } from "$app/navigation";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { createPress, type Action } from "#web/ui/index.ts";
  import { pauseAction } from "./actions.ts";
  import { faceOf, isHeld } from "./face.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const face = $derived(faceOf(tournament));
  const toHand: Action = { label: "Hand for hand", run: () => goto("/floor?show=bubble") };
  const action = $derived(isHeld(tournament) ? toHand : pauseAction(tournament));
  const press = createPress();
</script>

<button
  type="button"
  class="row"
  data-tone={face.tone}
  disabled={!action}
  aria-label="{action?.label ?? 'Clock'}, {face.time} {face.isBeforeStart ? 'to the start' : 'left'}"
  onclick={() => press.run(action?.run)}
>
  {#if action?.icon}<action.icon size={16} />{/if}
  <span class="reading">
    <span class="figure">{face.time}</span>
    {#if isHeld(tournament)}<span class="caption long">Hand for hand</span>
    {:else if tournament.clock.state === "paused"}<span class="caption">Paused</span>{/if}
    {#if face.isBeforeStart}<span class="caption">To start</span>{/if}
  </span>
</button>

<style>
  button {
    flex: none;
    height: 48px;
    padding: 0 var(--s3);
    border-radius: var(--radius);
    background: var(--tint);
    color: var(--tone);
    transition: transform var(--quick);
  }
  button:active:enabled {
    transform: scale(0.96);
  }
  .reading {
    display: grid;
    justify-items: center;
    line-height: 1.1;
  }
  .figure {
    font-size: 1.375rem;
    font-weight: 650;
  }
  .caption {
    font-size: 0.625rem;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .long {
    letter-spacing: 0;
    white-space: nowrap;
  }
</style>
