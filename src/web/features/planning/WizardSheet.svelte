<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import { untrack } from "svelte";
  import { ApiError } from "#client/http.ts";
  import type { DesignView } from "#contract/planning.ts";
  import type { LevelView } from "#contract/tournaments.ts";
  import { BlindChart } from "#web/features/levels/index.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Button, Loaded, Notice, Sheet, Skeleton, useCloseSheet, provideFaults } from "#web/ui/index.ts";
  import DesignLevels from "./DesignLevels.svelte";
  import WizardFields, { type Answers } from "./WizardFields.svelte";
  import { basisInWords, lengthInWords } from "./words.ts";

  interface Props {
    onuse: (levels: LevelView[]) => unknown;
    startingChips?: number;
    chipSetId?: string;
  }

  let { onuse, startingChips = 15_000, chipSetId }: Props = $props();
  const close = useCloseSheet();
  const faults = provideFaults();
  const chipSets = resource(() => api.all("GET /chip-sets"));
  let answers = $state<Answers>(
    untrack(() => ({
      playerCount: 20,
      startingChips,
      targetDurationMinutes: 240,
      chipSetId: chipSetId ?? "",
      anteStyle: "bigBlind",
      expectedRebuys: 0,
      extraChips: 0,
      levelMinutes: null,
      breakMinutes: 10,
    })),
  );
  let isMoreOpen = $state(false);

  $effect(() => {
    const [first] = chipSets.data ?? [];
    if (first && !answers.chipSetId) answers.chipSetId = first.id;
  });

  const TYPING_PAUSE_MS = 200;
  let asked = $state.raw<Answers>();
  $effect(() => {
    const next = $state.snapshot(answers);
    const timer = setTimeout(() => next.chipSetId && (asked = next), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  const design = resource(async () => asked && api.call("POST /blind-structures/wizard", { body: asked }));
  const refused = $derived(design.error instanceof ApiError ? (design.error.problem.errors ?? []) : []);
  const isSound = $derived(!design.error && faults.unreadable.size === 0);

  $effect(() => {
    const current = refused;
    untrack(() => {
      faults.refused.clear();
      for (const { path, message } of current) faults.refused.set(path, message);
      if (
        current.some(({ path }) =>
          ["expectedRebuys", "extraChips", "levelMinutes", "breakMinutes"].includes(path),
        )
      )
        isMoreOpen = true;
    });
  });

  async function use(): Promise<void> {
    // Asked afresh, since the preview may be a keystroke behind.
    const { levels } = await api.call("POST /blind-structures/wizard", { body: answers });
    await onuse(levels);
    close();
  }
</script>

{#snippet preview(shown: DesignView)}
  <div aria-live="polite">
    <h3>{lengthInWords(shown.length)}</h3>
    <p class="muted small">{shown.levelMinutes}-minute levels. {basisInWords(shown.nightsLearnt)}</p>
  </div>
  {#if shown.cautions.length > 0}<Notice
      tone="warning"
      icon={TriangleAlert}
      title={shown.cautions.join(" ")}
    />{/if}
  <BlindChart levels={shown.levels} />
  <DesignLevels design={shown} />
{/snippet}

<Sheet title="Structure wizard" isWide isTall>
  <Loaded from={chipSets}>
    {#snippet children(sets)}
      <div class="columns layout">
        <form class="stack" novalidate onsubmit={(event) => event.preventDefault()}>
          <WizardFields bind:answers bind:isMoreOpen chipSets={sets} />
        </form>
        <section class="stack" aria-label="Preview" aria-busy={design.isLoading}>
          {#if design.error && refused.length === 0}
            <Notice tone="danger" icon={TriangleAlert} title={design.error.message}>
              {#snippet actions()}<Button onclick={design.reload}>Try again</Button>{/snippet}
            </Notice>
          {:else if !isSound}
            <Notice tone="warning" icon={TriangleAlert} title="No structure fits yet">
              Change the marked field to see one.
            </Notice>
          {:else if design.data}
            {@render preview(design.data)}
          {:else}
            <Skeleton />
          {/if}
        </section>
      </div>
    {/snippet}
  </Loaded>
  {#snippet footer()}
    <Button kind="primary" isWide disabled={!isSound || !design.data} onclick={use}>Use these levels</Button>
  {/snippet}
</Sheet>

<style>
  .layout {
    gap: var(--s4) var(--s5);
  }
  h3 {
    font-size: var(--text-xl);
  }
</style>
