<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber, formatTime } from "#web/platform/index.ts";
  import { Loaded, Notice, Sheet, TextField, toast } from "#web/ui/index.ts";
  import ClosingAdvice from "./ClosingAdvice.svelte";
  import { followForecast, saveClosingTime } from "./forecast.svelte.ts";
  import { basisInWords, endInWords } from "./words.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const forecast = followForecast(() => tournament);
  const { timeZone, chipsInPlay, remaining, registration } = $derived(tournament.view);

  const TYPING_PAUSE_MS = 400;
  let typed = $state<string>();
  let isSaving = $state(false);
  let timer: ReturnType<typeof setTimeout>;

  function setClosingTime(text: string): void {
    typed = text;
    clearTimeout(timer);
    isSaving = true;
    timer = setTimeout(async () => {
      await saveClosingTime(text || null).catch(toast.error);
      if (typed === text) isSaving = false;
    }, TYPING_PAUSE_MS);
  }
</script>

<Sheet title="Expected end">
  <Loaded from={forecast}>
    {#snippet children({ end, closing, closingTime, levelsRunOutAt, nightsLearnt })}
      {#if end}
        <div>
          <p class="tabular range">{endInWords(end, timeZone)}</p>
          <p class="muted small">
            {formatNumber(remaining)} left, with {formatNumber(chipsInPlay)} chips in play.
            {#if registration.isOpen}More entries will make it later.{/if}
            {basisInWords(nightsLearnt)}
          </p>
        </div>
      {:else}
        <p class="muted">
          {tournament.isOver
            ? "This tournament is over."
            : "The forecast starts once two players have bought in."}
        </p>
      {/if}
      {#if levelsRunOutAt}
        <Notice
          tone="warning"
          icon={TriangleAlert}
          title="The levels run out at {formatTime(levelsRunOutAt, timeZone)}"
        >
          The last one then repeats. Add levels to keep the blinds rising.
        </Notice>
      {/if}
      <TextField
        label="Closing time"
        type="time"
        hint={tournament.canRun ? "Kept for every tournament, until you change it." : undefined}
        disabled={!tournament.canRun}
        bind:value={() => typed ?? closingTime ?? "", setClosingTime}
      />
      {#if closing}
        <!-- Advice for the time before must not be taken while the new one is on its way. -->
        <ClosingAdvice
          {tournament}
          {closing}
          isStale={isSaving || (typed !== undefined && forecast.isLoading)}
        />
      {/if}
    {/snippet}
  </Loaded>
</Sheet>

<style>
  .range {
    font-size: calc(var(--text-xl) * 1.4);
    font-weight: 650;
    letter-spacing: -0.02em;
  }
</style>
