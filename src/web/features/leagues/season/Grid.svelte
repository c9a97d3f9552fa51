<script lang="ts">
  import type { SeasonView } from "#contract/leagues.ts";
  import { api, formatPoints, venue } from "#web/platform/index.ts";
  import { Card, Loaded, LoadMore, sheets } from "#web/ui/index.ts";
  import { followLeagues } from "../follow.svelte.ts";
  import NoTable from "./NoTable.svelte";
  import WorkingSheet from "./WorkingSheet.svelte";
  import "./table.css";

  let { season }: { season: SeasonView } = $props();
  const id = $derived(season.id);
  let limit = $state(50);
  const grid = followLeagues(() => api.call("GET /seasons/{id}/grid", { id, query: { limit } }));
  const day = new Intl.DateTimeFormat(venue.current.locale, {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  const isWhole = $derived(
    grid.data?.items.every(({ cells }) => cells.every((cell) => Number.isInteger(cell?.points ?? 0))),
  );
  const explain = (playerId: string, tournamentId?: string): void =>
    sheets.open(WorkingSheet, { season, playerId, tournamentId });
</script>

<Card isFlush>
  <Loaded from={grid}>
    {#snippet children({ items, nights, problem, nextCursor })}
      {#if items.length === 0}
        <NoTable {season} {problem} />
      {:else}
        <div class="scroller">
          <table class="league-table" aria-label="Points by night">
            <thead>
              <tr>
                <th class="who">Player</th>
                <th>Total</th>
                {#each nights as { tournamentId, name, date } (tournamentId)}<th title={name}>
                    {day.format(Date.parse(date))}
                  </th>{/each}
              </tr>
            </thead>
            <tbody>
              {#each items as { playerId, name, rank, total, cells } (playerId)}
                <tr class={{ leader: rank === 1 }}>
                  <td class="who">
                    <button type="button" class="truncate" onclick={() => explain(playerId)}>
                      <span class="muted">{rank ?? "Guest"}</span>
                      {name}
                    </button>
                  </td>
                  <td class="total">
                    <button type="button" onclick={() => explain(playerId)}>
                      {formatPoints(total, isWhole && Number.isInteger(total))}
                    </button>
                  </td>
                  {#each cells as cell, index (index)}
                    <td>
                      {#if cell}
                        <button
                          type="button"
                          class={{ won: cell.place === 1 }}
                          onclick={() => explain(playerId, nights[index]?.tournamentId)}
                        >
                          {#if cell.isCounted}{formatPoints(cell.points, isWhole)}{:else}<s class="muted">
                              {formatPoints(cell.points, isWhole)}
                            </s>{/if}
                        </button>
                      {/if}
                    </td>
                  {/each}
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
        {#if nextCursor && limit < 1000}<LoadMore onclick={() => (limit = Math.min(1000, limit * 3))} />{/if}
      {/if}
    {/snippet}
  </Loaded>
</Card>
{#if grid.data?.items.length}
  <p class="muted small">
    Wins are marked.{season.rules.total.method === "best"
      ? " Nights that do not count are struck through."
      : ""}
  </p>
{/if}

<style>
  .scroller {
    max-height: calc(100dvh - var(--header) - var(--tab-bar) - 40px);
    overflow: auto;
    border-radius: inherit;
    font-size: var(--text-s);
  }
  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
  }
  .who {
    position: sticky;
    left: 0;
    padding-left: var(--s2);
    box-shadow: 1px 0 var(--line);
  }
  thead .who {
    z-index: 2;
    padding-left: var(--s4);
  }
  .who button {
    display: block;
    width: min(34vw, 190px);
  }
  .won {
    background: color-mix(in srgb, var(--warning) 14%, transparent);
    color: var(--warning);
    font-weight: 650;
  }
</style>
