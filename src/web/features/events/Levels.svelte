<script lang="ts">
  import ListOrdered from "@lucide/svelte/icons/list-ordered";
  import { joined } from "#client/messages/joined.ts";
  import { stakesOf } from "#client/stakes.ts";
  import type { LevelView } from "#contract/tournaments.ts";
  import { levelNumberAt } from "#domain/tournament/clock/arithmetic.ts";
  import { Fold, formatsOf, messages as shared } from "#web/features/play/index.ts";
  import { words } from "./words/index.ts";

  let { levels }: { levels: LevelView[] } = $props();
  const messages = $derived(shared.current);
  const { number } = $derived(formatsOf());
  const lengthOf = (level: LevelView | undefined): string =>
    messages.levelLength(number(Math.round((level?.durationSeconds ?? 0) / 6) / 10));
</script>

<Fold
  icon={ListOrdered}
  title={words.current.levels}
  value={lengthOf(levels.find(({ levelType }) => levelType === "round"))}
>
  <ol class="lines" aria-label={words.current.levels}>
    {#each levels as level, index (index)}
      {const { label, main, detail } = $derived(stakesOf(level, number, messages))}
      <li>
        {#if level.levelType === "break"}
          <span class="number"></span>
          <p class="grow toned" data-tone="break">{messages.break}</p>
        {:else}
          <span class="number muted tabular">{levelNumberAt(levels, index)}</span>
          <div class="grow tabular">
            <p>{main}</p>
            <p class="muted note">{joined(level.gameType, label !== messages.blinds && label, detail)}</p>
          </div>
        {/if}
        <span class="muted small">{lengthOf(level)}</span>
      </li>
    {/each}
  </ol>
</Fold>

<style>
  .number {
    flex: none;
    width: 24px;
  }
</style>
