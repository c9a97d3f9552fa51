<script lang="ts">
  import type { SeasonView } from "#contract/leagues.ts";
  import type { Standing } from "#contract/standings.ts";
  import { counted } from "#domain/words.ts";
  import { api, formatPoints } from "#web/platform/index.ts";
  import { Card, Empty, Loaded, LoadMore, SearchBox, sheets } from "#web/ui/index.ts";
  import { followLeagues } from "../follow.svelte.ts";
  import { FIGURES, written, type Figure } from "./figures.ts";
  import Movement from "./Movement.svelte";
  import NoTable from "./NoTable.svelte";
  import WorkingSheet from "./WorkingSheet.svelte";
  import "./table.css";

  let { season }: { season: SeasonView } = $props();
  const id = $derived(season.id);
  let search = $state("");
  let limit = $state(100);
  const table = followLeagues(() =>
    api.call("GET /seasons/{id}/standings", { id, query: { q: search, limit } }),
  );

  const rows = $derived(table.data?.items ?? []);
  const figures = $derived(FIGURES.filter(({ key, isMoney }) => !isMoney || rows.some((row) => row[key])));
  const isWhole = $derived(rows.every(({ total }) => Number.isInteger(total)));
  const groupOf = (row?: Standing): string =>
    row?.isGuest
      ? "Guests"
      : row?.isQualified === false
        ? `Fewer than ${counted(season.rules.minNights, "night")}`
        : "";
  const explain = ({ playerId }: Standing, figure?: Figure): void =>
    sheets.open(WorkingSheet, { season, playerId, figure });
</script>

<Card isFlush>
  <Loaded from={table}>
    {#snippet children({ total, problem, nextCursor })}
      {#if search || total > 30}<div class="search">
          <SearchBox label="Find a player" bind:value={search} />
        </div>{/if}
      {#if rows.length > 0}
        <table class="league-table" aria-label="Standings">
          <thead>
            <tr>
              <th class="rank">#</th>
              <th class="who">Player</th>
              {#each figures as { key, label } (key)}<th class="wide-only">{label}</th>{/each}
              <th>Points</th>
            </tr>
          </thead>
          <tbody>
            {#each rows as row, index (row.playerId)}
              {#if groupOf(row) !== groupOf(rows[index - 1])}
                <tr><th class="group" colspan={figures.length + 3} scope="colgroup">{groupOf(row)}</th></tr>
              {/if}
              <tr class={{ leader: row.rank === 1 }}>
                <td class="rank">{row.rank ?? ""}</td>
                <td class="who">
                  <button type="button" onclick={() => explain(row)}>
                    {row.name}
                    {#if !row.isGuest && season.nights > 1}<Movement places={row.movement} />{/if}
                    <span class="muted small narrow-only line">
                      {row.played} played · {counted(row.firsts, "win")}
                    </span>
                  </button>
                </td>
                {#each figures as figure (figure.key)}
                  <td class="wide-only">
                    <button
                      type="button"
                      class={{ muted: !row[figure.key] }}
                      onclick={() => explain(row, figure)}
                    >
                      {row[figure.key] ? written(figure, Number(row[figure.key]), season) : "–"}
                    </button>
                  </td>
                {/each}
                <td class="total">
                  <button type="button" onclick={() => explain(row)}>
                    {formatPoints(row.total, isWhole)}
                  </button>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
        {#if nextCursor && limit < 1000}<LoadMore
            onclick={() => (limit = Math.min(1000, limit + 300))}
          />{/if}
      {:else if search}<Empty title="Nobody matches “{search}”" />
      {:else}<NoTable {season} {problem} />{/if}
    {/snippet}
  </Loaded>
</Card>

<style>
  .search {
    padding: var(--s3);
  }
  .line {
    display: block;
    font-weight: 400;
  }
</style>
