<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import CheckCheck from "@lucide/svelte/icons/check-check";
  import Footprints from "@lucide/svelte/icons/footprints";
  import Maximize from "@lucide/svelte/icons/maximize";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import type { ReseatingView } from "#contract/seating.ts";
  import { UndoSheet } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatTime } from "#web/platform/index.ts";
  import { Button, Card, Disclosure, Empty, Loaded, Page, sheets } from "#web/ui/index.ts";
  import { titleOf } from "../words.ts";
  import EarlierMoves from "./EarlierMoves.svelte";
  import MoveList from "./MoveList.svelte";
  import { loadPending, markDone } from "./pending.ts";

  /** It may be turned to face the players, so it says nothing of which table breaks next. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const pending = untrack(() => tournament).follow(() => loadPending(tournament));
  let board = $state<HTMLElement>();
  let showsEarlier = $state(false);
  const headingOf = (reseating: ReseatingView): string =>
    `${titleOf(reseating)} · ${formatTime(reseating.at, tournament.view.timeZone)}`;
</script>

<Page title="Moves" back="/tables">
  {#snippet actions()}
    {#if tournament.canRun && (pending.data?.length ?? 0) > 1}
      <Button icon={CheckCheck} onclick={() => markDone(tournament)}>All seated</Button>
    {/if}
    {#if document.fullscreenEnabled}
      <Button icon={Maximize} label="Full screen" onclick={() => board?.requestFullscreen()} />
    {/if}
  {/snippet}
  <div class="board" bind:this={board}>
    <Loaded from={pending}>
      {#snippet children(reseatings)}
        {#each reseatings as reseating (reseating.actionId)}
          <div class={{ many: reseating.moves.length > 2 }}>
            <Card title={headingOf(reseating)} isFlush>
              {#snippet actions()}
                {#if tournament.canRun}
                  <span class="row controls">
                    <Button
                      kind="ghost"
                      icon={Undo2}
                      label="Undo"
                      onclick={() =>
                        sheets.open(UndoSheet, {
                          tournament,
                          actionId: reseating.actionId,
                          summary: headingOf(reseating),
                        })}
                    />
                    <Button
                      kind="ghost"
                      tone="success"
                      icon={Check}
                      onclick={() => markDone(tournament, reseating.actionId)}
                    >
                      Seated
                    </Button>
                  </span>
                {/if}
              {/snippet}
              <MoveList {tournament} reseated={reseating} />
            </Card>
          </div>
        {:else}
          <div class="many">
            <Card>
              <Empty
                icon={Footprints}
                title="Nobody is moving"
                detail="A move stays here until it is marked as seated."
              />
            </Card>
          </div>
        {/each}
      {/snippet}
    </Loaded>
  </div>
  <Disclosure title="Earlier moves" bind:isOpen={showsEarlier}>
    {#if showsEarlier}<EarlierMoves {tournament} />{/if}
  </Disclosure>
</Page>

<style>
  .board {
    --move-size: clamp(1.25rem, 2.1vw, 2.5rem);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17 * var(--move-size)), 1fr));
    align-content: start;
    gap: var(--s3);
  }
  .many {
    grid-column: 1 / -1;
  }
  .controls {
    gap: 0;
  }
  .board:fullscreen {
    --move-size: max(1.25rem, 2.5vw);
    --text-xs: max(0.75rem, 1.4vw);
    padding: 2vw;
    overflow-y: auto;
    background: var(--page);
  }
  .board:fullscreen .controls {
    display: none;
  }
</style>
