<script lang="ts">
  import { untrack } from "svelte";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Badge, ListRow, Loaded, Sheet } from "#web/ui/index.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const order = untrack(() => tournament).follow(() =>
    api.all("GET /tournaments/{id}/breaking-order", { id: tournament.id }),
  );
  const { remaining } = $derived(tournament.view);
</script>

<Sheet title="Breaking order" isFlush>
  {#snippet top()}
    <p class="muted small">
      For staff only: players who know it can stall.
      {tournament.settings.seating.breakOrder === "shortest"
        ? "The shortest table goes first, so the order changes with each bust."
        : "The table opened last goes first."}
    </p>
  {/snippet}
  <Loaded from={order}>
    {#snippet children(turns)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div role="group" aria-label="Tables in turn" tabindex="0">
        {#each turns as { tableId, name, players, breaksAt, hasLock }, index (tableId)}
          <ListRow title={name} detail={counted(players, "player")}>
            {#if breaksAt === null}<Badge>{hasLock ? "Has a locked player" : "Stays"}</Badge>
            {:else if breaksAt >= remaining}<Badge tone="warning">Can break now</Badge>
            {:else}
              {#if index === 0}<Badge tone="info">Next</Badge>{/if}
              <span class="tabular">At {breaksAt} left</span>
            {/if}
          </ListRow>
        {/each}
      </div>
    {/snippet}
  </Loaded>
</Sheet>
