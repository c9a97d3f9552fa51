<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import type { SeasonView } from "#contract/leagues.ts";
  import type { SortedFigure, Standing } from "#contract/standings.ts";
  import { counted } from "#domain/words.ts";
  import { api, formatPoints } from "#web/platform/index.ts";
  import { Card, Empty, Loaded, LoadMore, SearchBox, SelectField, sheets } from "#web/ui/index.ts";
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
  let sort = $state<SortedFigure | null>(null);
  const table = followLeagues(() =>
    api.call("GET /seasons/{id}/standings", { id, query: { q: search, sort: sort ?? undefined, limit } }),
  );

  const rows = $derived(table.data?.items ?? []);
  const figures = $derived(
    FIGURES.filter(({ key, isMoney }) => !isMoney || key === sort || rows.some((row) => row[key])),
  );
  const isWhole = $derived(rows.every(({ total }) => Number.isInteger(total)));
  const groupOf = (row?: Standing): string =>
    sort
      ? ""
      : row?.isGuest
        ? "Guests"
        : row?.isQualified === false
          ? `Fewer than ${counted(season.rules.minNights, "night")}`
          : "";
  const explain = ({ playerId }: Standing, figure?: Figure): void =>
    sheets.open(WorkingSheet, { season, playerId, figure });
</script>

{#snippet heading(label: string, key: SortedFigure | null)}
  <th
    class={["sorts", { "wide-only": key && key !== sort }]}
    aria-sort={key === sort ? "descending" : undefined}
  >
    <button type="button" onclick={() => (sort = key === sort ? null : key)}>
      {#if sort && key === sort}<ArrowDown size={14} />{/if}{label}
    </button>
  </th>
{/snippet}

<Card isFlush>
  <Loaded from={table}>
    {#snippet children({ total, problem, nextCursor })}
      {#if search || total > 30}<div class="search">
          <SearchBox label="Find a player" bind:value={search} />
        </div>{/if}
      {#if rows.length > 0}
        <div class="search narrow-only">
          <SelectField
            label="Order by"
            options={[
              { value: null, label: "Points" },
              ...figures.map(({ key, label }) => ({ value: key, label })),
            ]}
            bind:value={sort}
          />
        </div>
        <table class="league-table" aria-label="Standings">
          <thead>
            <tr>
              <th class="rank">#</th>
              <th class="who">Player</th>
              {#each figures as { key, label } (key)}{@render heading(label, key)}{/each}
              {@render heading("Points", null)}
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
                  <td class={{ "wide-only": figure.key !== sort }}>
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
  thead th {
    position: sticky;
    z-index: 1;
    top: var(--header);
    padding-block: 0;
    box-shadow: 0 1px var(--line);
  }
  thead th.sorts {
    padding: 0;
  }
  .sorts button {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 2px;
    letter-spacing: inherit;
    text-transform: inherit;
  }
  .line {
    display: block;
    font-weight: 400;
  }
</style>
