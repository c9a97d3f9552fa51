<script lang="ts">
  import Cast from "@lucide/svelte/icons/cast";
  import type { ScreenRecord } from "#contract/screens.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { overrideOn } from "../health.ts";
  import { namesOf, viewNames } from "../words.ts";
  import { endOverride, untilWords } from "./override.ts";

  let { among }: { among: ScreenRecord[] } = $props();

  /** Screens that were told together share one notice, and end together. */
  const overrides = $derived.by(() => {
    const byWords: Record<string, { view: string; until: string; on: ScreenRecord[] }> = {};
    for (const screen of among) {
      const override = overrideOn(screen);
      if (!override) continue;
      const [view, until] = [viewNames[override.view], untilWords(override)];
      (byWords[view + until] ??= { view, until, on: [] }).on.push(screen);
    }
    return Object.entries(byWords);
  });
</script>

{#each overrides as [key, { view, until, on }] (key)}
  <Notice icon={Cast} title="{view} on {namesOf(on)}">
    {until}, in place of the slides.
    {#snippet actions()}
      {#if can("floor")}<Button onclick={() => endOverride(on.map(({ id }) => id))}>End</Button>{/if}
    {/snippet}
  </Notice>
{/each}
