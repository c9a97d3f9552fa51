<script lang="ts" generics="Row">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import type { Snippet } from "svelte";
  import { fold } from "#domain/words.ts";
  import OutOfSight from "../OutOfSight.svelte";
  import Button from "../Button.svelte";
  import Empty from "../Empty.svelte";
  import { inSteps } from "../in-steps.svelte.ts";
  import LoadMore from "../LoadMore.svelte";
  import SearchBox from "../SearchBox.svelte";
  import type { Action, Column } from "../types.ts";
  import { wideScreen } from "../wide-screen.ts";
  import { swipe } from "./swipe.ts";

  interface Props {
    label: string;
    rows: Row[];
    columns: Column<Row>[];
    keyOf: (row: Row) => string | number;
    searchLabel?: string;
    /** Beside the search box. */
    filters?: Snippet;
    /** Draws a cell in place of its text, which it gets as the last argument. */
    cell?: Snippet<[Row, Column<Row>, string]>;
    /** A tap on the row. Offer its actions there too: a swipe is only a short cut. */
    onopen?: (row: Row) => unknown;
    actionsOf?: (row: Row) => Action[];
    empty: Snippet;
  }

  let { label, rows, columns, keyOf, searchLabel, filters, cell, onopen, actionsOf, empty }: Props = $props();

  const PAGE = 100;
  const collator = new Intl.Collator(undefined, { numeric: true });
  let search = $state("");
  let sort = $state.raw<{ label: string; direction: 1 | -1 }>();
  let limit = $state(PAGE);

  const textOf = (column: Column<Row>, row: Row): string =>
    column.text?.(row) ?? String(column.value(row) ?? "");

  const found = $derived.by(() => {
    const words = fold(search).split(" ").filter(Boolean);
    if (words.length === 0) return rows;
    return rows.filter((row) => {
      const text = fold(columns.map((column) => textOf(column, row)).join(" "));
      return words.every((word) => text.includes(word));
    });
  });

  const sorted = $derived.by(() => {
    const column = columns.find((each) => each.label === sort?.label);
    if (!sort || !column) return found;
    const { direction } = sort;
    return [...found].sort((first, second) => {
      const [a, b] = [column.value(first), column.value(second)];
      // Blanks go last either way.
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return (
        direction *
        (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b)))
      );
    });
  });

  const shownColumns = $derived(columns.filter(({ isWideOnly }) => !isWideOnly || wideScreen.current));
  const drawn = inSteps(() => sorted.slice(0, limit));

  function sortBy({ label }: Column<Row>): void {
    sort =
      sort?.label !== label
        ? { label, direction: 1 }
        : sort.direction === 1
          ? { label, direction: -1 }
          : undefined;
  }
</script>

{#snippet content(row: Row, column: Column<Row>)}
  {#if cell}{@render cell(row, column, textOf(column, row))}{:else}{textOf(column, row)}{/if}
{/snippet}

{#if searchLabel || filters}
  <div class="tools">
    {#if searchLabel}<SearchBox label={searchLabel} bind:value={search} />{/if}
    {@render filters?.()}
  </div>
{/if}

{#if rows.length === 0}
  {@render empty()}
{:else if sorted.length === 0}
  <Empty title="Nothing matches “{search}”" />
{:else}
  <table aria-label={label}>
    <thead>
      <tr>
        {#each shownColumns as column (column.label)}
          <th
            class={{ number: column.isFigure }}
            aria-sort={sort?.label !== column.label
              ? undefined
              : sort.direction === 1
                ? "ascending"
                : "descending"}
          >
            <button type="button" class="eyebrow" onclick={() => sortBy(column)}>
              {column.label}
              {#if sort?.label === column.label}
                {#if sort.direction === 1}<ArrowUp size={14} />{:else}<ArrowDown size={14} />{/if}
              {/if}
            </button>
          </th>
        {/each}
        {#if actionsOf}<th class="end"><span class="unseen">Actions</span></th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each drawn.items as row (keyOf(row))}
        <tr class={{ target: onopen }} {@attach actionsOf && swipe}>
          {#each shownColumns as column, index (column.label)}
            <td class={{ number: column.isFigure }}>
              {#if index === 0 && onopen}
                <button type="button" class="open" onclick={() => onopen(row)}>
                  {@render content(row, column)}
                </button>
              {:else}{@render content(row, column)}{/if}
            </td>
          {/each}
          {#if actionsOf}
            <td class="end">
              <div class="actions">
                <OutOfSight>
                  {#each actionsOf(row) as { label, icon, tone, run } (label)}
                    <Button kind="ghost" {icon} {tone} onclick={run}>{label}</Button>
                  {/each}
                </OutOfSight>
              </div>
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if sorted.length > limit}<LoadMore onclick={() => (limit += PAGE)} />{/if}
{/if}

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
    padding: var(--s3);
  }
  .tools > :global(*) {
    flex: 1 1 240px;
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  th {
    position: sticky;
    z-index: 2;
    top: var(--header);
    padding: 0;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  th button {
    display: flex;
    align-items: center;
    gap: 2px;
    width: 100%;
    min-height: var(--touch);
    outline-offset: -2px;
    white-space: nowrap;
  }
  th button,
  td {
    padding: 0 var(--s2);
  }
  th:first-child button,
  td:first-child {
    padding-left: var(--s4);
  }
  th.number button,
  td.number {
    justify-content: flex-end;
    padding-right: var(--s4);
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  tbody tr {
    position: relative;
    touch-action: pan-y;
    transform: translateX(var(--slide, 0));
    transition: transform var(--quick);
  }
  td {
    height: calc(var(--touch) + 4px);
    white-space: nowrap;
  }
  td:first-child {
    white-space: normal;
  }
  tr + tr td {
    border-top: 1px solid var(--line);
  }
  .open {
    min-height: var(--touch);
    min-width: var(--touch);
    padding: var(--s1) 0;
    font-weight: 500;
  }
  .open::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  @media (hover: hover) {
    .target:hover {
      background: color-mix(in srgb, var(--text) 5%, transparent);
    }
  }
  .end {
    width: 0;
    padding: 0;
  }
  .actions {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: flex-end;
  }
  @media (max-width: 899.9px) {
    .actions {
      position: absolute;
      inset: 0 auto 0 100%;
      background: var(--well);
    }
    .actions:has(:global(:focus-visible)) {
      inset: 0 0 0 auto;
    }
  }
</style>
