<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import Megaphone from "@lucide/svelte/icons/megaphone";
  import { untrack } from "svelte";
  import type { AlternateView } from "#contract/alternates.ts";
  import { SeatAlternateButton } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatSpan } from "#web/platform/index.ts";
  import { Button, Card, Empty, Loaded, sheets } from "#web/ui/index.ts";
  import { call, skip } from "./actions.ts";
  import AlternateSheet from "./AlternateSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const queue = untrack(() => tournament).follow(() =>
    api.all("GET /tournaments/{id}/alternates", { id: tournament.id }),
  );
  const { nextAlternate } = $derived(tournament.floor.balance);
  const nextToCall = $derived(queue.data?.find(({ calledAt }) => calledAt === null));

  function stateOf({ calledAt, waitMs }: AlternateView): string {
    if (calledAt) {
      const sinceMs = tournament.wallMs - Date.parse(calledAt);
      return sinceMs < 60_000 ? "Called just now" : `Called ${formatSpan(sinceMs)} ago`;
    }
    if (waitMs === null) return "Waiting";
    return waitMs === 0 && nextAlternate ? "A seat is free" : `About ${formatSpan(Math.max(waitMs, 60_000))}`;
  }

  function open(alternate: AlternateView): void {
    const ahead = queue.data?.slice(0, queue.data.indexOf(alternate)) ?? [];
    sheets.open(AlternateSheet, {
      tournament,
      alternate,
      isTheirTurn: ahead.every(({ calledAt }) => calledAt),
    });
  }
</script>

<Card title="Alternates" isFlush>
  <Loaded from={queue}>
    {#snippet children(waiting)}
      {#if waiting.length === 0}
        <Empty
          icon={Hourglass}
          title="Nobody is waiting"
          detail="Whoever buys in to a full room queues here."
        />
      {:else}
        {#if tournament.canRun}
          <div class="stack inset">
            {#if nextAlternate}<SeatAlternateButton {tournament} alternate={nextAlternate} />
            {:else}<Button disabled>Every seat is taken</Button>{/if}
          </div>
        {/if}
        <ol>
          {#each waiting as alternate (alternate.entryId)}
            <li class="row">
              <button
                type="button"
                class="row grow who"
                disabled={!tournament.canRun}
                onclick={() => open(alternate)}
              >
                <span class={["tabular number", { called: alternate.calledAt }]}>{alternate.number}</span>
                <span class="grow words">
                  <span class="truncate">{alternate.name}</span>
                  <span class="muted small">{stateOf(alternate)}</span>
                </span>
              </button>
              {#if tournament.canRun && alternate.calledAt}
                <Button label="Skip {alternate.name}" onclick={() => skip(tournament, alternate)}>
                  Skip
                </Button>
              {:else if tournament.canRun && alternate === nextToCall}
                <Button
                  tone="info"
                  icon={Megaphone}
                  label="Call {alternate.name}"
                  onclick={() => call(tournament, alternate)}
                >
                  Call
                </Button>
              {/if}
            </li>
          {/each}
        </ol>
      {/if}
    {/snippet}
  </Loaded>
</Card>

<style>
  .inset {
    padding: var(--s2) var(--s4) var(--s3);
  }
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    padding-right: var(--s4);
    border-top: 1px solid var(--line);
  }
  .who {
    gap: var(--s3);
    min-height: 60px;
    padding-left: var(--s4);
    outline-offset: -2px;
    font-weight: 500;
  }
  .words {
    display: grid;
  }
  .number {
    display: grid;
    place-items: center;
    min-width: 36px;
    height: 36px;
    border-radius: 18px;
    box-shadow: inset 0 0 0 1px var(--line-strong);
    font-weight: 600;
  }
  .called {
    background: var(--info);
    box-shadow: none;
    color: var(--on-colour);
  }
</style>
