<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { Button, pageFlag, type Action } from "#web/ui/index.ts";
  import type { Chair } from "../seated.ts";
  import { focusChair } from "./keys.ts";
  import { usePlan } from "./plan.ts";
  import { keyOf } from "./selection.svelte.ts";

  /** What can be done with the seat in hand, under the thumb. It leaves the tables free for the second tap. */
  let { chair, actions }: { chair: Chair; actions: Action[] } = $props();
  const { selection } = usePlan();
  const place = $derived(`${chair.table.name}, seat ${chair.number}`);

  function letGo(): void {
    focusChair(keyOf(chair));
    selection.clear();
  }

  async function run(action: Action): Promise<void> {
    const done = action.run();
    letGo();
    await done;
  }
</script>

<div class="bar" role="group" aria-label="Selected seat" {@attach pageFlag("data-has-seat-bar")}>
  <div class="row">
    <p class="grow">
      <span class="row">
        <strong class="truncate">{chair.entry?.name ?? place}</strong>
        {#if chair.entry}<span class="muted small truncate place">{place}</span>{/if}
      </span>
      <span class="muted small">
        {#if selection.isHolding}Tap a seat to move, or a player to swap.
        {:else if !chair.entry}{chair.isBlocked ? "Blocked: nobody draws it." : "Free."}{/if}
      </span>
    </p>
    <Button kind="ghost" icon={X} label="Cancel" onclick={letGo} />
  </div>
  {#if actions.length > 0}
    <div class="row actions">
      {#each actions as action (action.label)}
        <Button isWide icon={action.icon} tone={action.tone} onclick={() => run(action)}>
          {action.label}
        </Button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .bar {
    position: fixed;
    z-index: 31;
    inset: auto var(--s2) calc(var(--tab-bar) + var(--s2)) auto;
    width: min(460px, 100vw - 2 * var(--s2));
    padding: var(--s1) var(--s2) var(--s2);
    border: 1px solid var(--info);
    border-radius: var(--radius-l);
    background: var(--chrome);
    box-shadow: var(--shadow);
  }
  p {
    padding: var(--s1) 0 var(--s1) var(--s1);
    line-height: 1.3;
  }
  .place {
    flex: none;
    max-width: 50%;
  }
  .actions {
    gap: 6px;
  }
  .actions > :global(.button.wide) {
    padding: 0 var(--s2);
  }
  :global(html[data-has-seat-bar] [data-toasts]) {
    margin-bottom: 112px;
  }
  :global(html[data-has-seat-bar]) {
    scroll-padding-bottom: calc(var(--tab-bar) + 130px);
  }
</style>
