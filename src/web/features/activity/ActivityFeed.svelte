<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, can, formatTime, pagedResource, session } from "#web/platform/index.ts";
  import { Badge, Button, Card, Loaded, LoadMore, sheets } from "#web/ui/index.ts";
  import UndoSheet from "./UndoSheet.svelte";

  let { tournament, onamendhand }: { tournament: OpenTournament; onamendhand: (actionId: string) => void } =
    $props();

  const feed = pagedResource((cursor) => {
    void tournament.revision;
    return api.call("GET /tournaments/{id}/activity", {
      id: tournament.id,
      query: { cursor, limit: cursor ? 40 : 8 },
    });
  });

  const mayUndo = (operatorName: string | null): boolean =>
    can("floor") || (can("cashier") && operatorName === session.operator?.name);
</script>

<Card title="Activity" isFlush>
  <Loaded from={feed}>
    {#snippet children({ items, nextCursor })}
      <ol>
        {#each items as { position, actionId, type, at, operatorName, summary, reason, canUndo, isUndone, isAmended } (position)}
          <li class="row">
            <div class="grow words">
              <p class={{ undone: isUndone || isAmended }}>{summary}</p>
              {#if reason}<p class="small reason">Reason: {reason}</p>{/if}
              <p class="muted small">
                {formatTime(at, tournament.view.timeZone)}{operatorName ? ` · ${operatorName}` : ""}
              </p>
            </div>
            {#if isUndone}
              <span class="mark"><Badge>Undone</Badge></span>
            {:else if isAmended}
              <span class="mark"><Badge>Amended</Badge></span>
            {:else if canUndo && mayUndo(operatorName)}
              {#if type === "busted" && tournament.canRun}<Button
                  kind="ghost"
                  icon={Pencil}
                  label="Amend: {summary}"
                  onclick={() => onamendhand(actionId)}
                />{/if}
              <Button
                kind="ghost"
                icon={Undo2}
                label="Undo: {summary}"
                onclick={() => sheets.open(UndoSheet, { tournament, actionId, summary })}
              />
            {/if}
          </li>
        {/each}
      </ol>
      {#if nextCursor}<LoadMore onclick={feed.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Card>

<style>
  li {
    gap: 0;
    padding: 0 var(--s1) 0 var(--s4);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .words {
    padding: var(--s2) 0;
  }
  .reason {
    overflow-wrap: anywhere;
  }
  .undone {
    color: var(--muted);
    text-decoration: line-through;
  }
  .mark {
    margin-right: var(--s2);
  }
</style>
