<script lang="ts">
  import SearchX from "@lucide/svelte/icons/search-x";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { EntryView } from "#contract/entries.ts";
  import { sumOf } from "#domain/lists.ts";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { stored } from "#web/platform/index.ts";
  import {
    Empty,
    inSteps,
    LoadMore,
    SearchBox,
    Segmented,
    sheets,
    type Action,
    type Option,
  } from "#web/ui/index.ts";
  import { capacityOf, chairsOf, type SeatedTable } from "../seated.ts";
  import { chairActions } from "./chair-actions.ts";
  import { createDrag } from "./drag.svelte.ts";
  import { find } from "./find.ts";
  import { focusChair, moveFocus } from "./keys.ts";
  import OvalTable from "./OvalTable.svelte";
  import { providePlan } from "./plan.ts";
  import SeatBar from "./SeatBar.svelte";
  import { createSelection, keyOf } from "./selection.svelte.ts";
  import TableRow from "./TableRow.svelte";

  interface Props {
    tournament: OpenTournament;
    tables: SeatedTable[];
    playerActions: (entry: EntryView) => Action[];
    onopen: (table: SeatedTable) => void;
  }

  type View = "ovals" | "list";
  const VIEWS: Option<View>[] = [
    { value: "ovals", label: "Ovals" },
    { value: "list", label: "List" },
  ];
  const MOST_OVALS = 9;
  const MOST_UNFOLDED = 4;
  const PAGE = 60;

  let { tournament, tables, playerActions, onopen }: Props = $props();
  const chosenView = stored<View | null>("tablesView", null);
  // Decided once, or breaking a table could change the view under a thumb.
  const usualView = untrack(() => (tables.length > MOST_OVALS ? "list" : "ovals"));
  const view = $derived(chosenView.current ?? usualView);
  const wide = new MediaQuery("min-width: 1180px");
  let searchBox = $state<SearchBox>();
  let summary = $state<HTMLElement>();
  let text = $state("");
  let mostShown = $state(PAGE);

  const selection = createSelection(
    untrack(() => tournament),
    () => tables,
  );
  const drag = createDrag(selection, () => tournament.canRun);
  const found = $derived(find(tables, text));
  const shown = $derived.by(() => {
    const page = found.tables.slice(0, mostShown);
    // The table in hand stays, so a search for the other end of a move shows both.
    return tables.filter((table) => page.includes(table) || table.id === selection.chair?.table.id);
  });
  const drawn = inSteps(() => shown);
  const startsOpen = $derived(found.tables.length <= MOST_UNFOLDED);
  const seated = $derived(sumOf(tables, ({ players }) => players.length));
  const actions = $derived.by(() => {
    const { chair } = selection;
    return chair
      ? [...chairActions(tournament, chair), ...(chair.entry ? playerActions(chair.entry) : [])]
      : [];
  });

  providePlan({
    selection,
    drag,
    isFound: (entryId) => found.entryIds.has(entryId),
    isShort: ({ id }) => tournament.floor.balance.moves.some(({ toTableId }) => toTableId === id),
    get openSheet() {
      return tournament.canRun ? openSheet : undefined;
    },
  });

  function openSheet(table: SeatedTable): void {
    selection.clear();
    onopen(table);
  }

  function search(typed: string): void {
    text = typed;
    // The box stays in view down the page, and the first match must not be hidden above it.
    summary?.scrollIntoView({ block: "nearest" });
  }

  function goToFirstFound(): void {
    const chairs = found.tables.flatMap(chairsOf);
    const first = chairs.find(({ entry }) => entry && found.entryIds.has(entry.id)) ?? chairs[0];
    if (first) focusChair(keyOf(first));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (sheets.stack.length > 0) return;
    if (event.key === "Escape" && selection.chair) {
      focusChair(keyOf(selection.chair));
      selection.clear();
    } else if (event.key === "/" && !(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      text = "";
      searchBox?.focus();
    } else moveFocus(event);
  }
</script>

<svelte:window {onkeydown} />

<div class="row tools">
  <div class="grow">
    <SearchBox
      label="Name or table"
      onenter={goToFirstFound}
      bind:value={() => text, search}
      bind:this={searchBox}
    />
  </div>
  <Segmented label="View" options={VIEWS} bind:value={() => view, (next) => (chosenView.current = next)} />
</div>
<p class="muted small tabular" bind:this={summary}>
  {counted(seated, "player")} at {counted(tables.length, "table")} · {counted(
    sumOf(tables, capacityOf) - seated,
    "free seat",
  )}
</p>
<p class="unseen" aria-live="polite">
  {#if selection.isHolding}{selection.chair?.entry?.name} is in hand. Choose a seat, or press Escape.{/if}
</p>

{#if found.tables.length === 0}
  <Empty icon={SearchX} title="No table or seated player matches “{text}”" />
{/if}
<div
  class={[view, { dragging: drag.at, few: tables.length <= 2 }]}
  hidden={shown.length === 0}
  style:--most-seats={Math.max(...tables.map(({ seats }) => seats))}
  {@attach drag.attach}
>
  {#each drawn.items as table (table.id)}
    {#if view === "ovals"}<OvalTable {table} />{:else}<TableRow
        {table}
        isWide={wide.current}
        {startsOpen}
      />{/if}
    <!-- Straight after its table, where Tab reaches it. -->
    {#if selection.chair?.table.id === table.id && !drag.at}<SeatBar chair={selection.chair} {actions} />{/if}
  {/each}
</div>
{#if found.tables.length > mostShown}<LoadMore onclick={() => (mostShown += PAGE)} />{/if}

{#if drag.at && selection.chair?.entry}
  <div class="carried truncate" style:left="{drag.at.x}px" style:top="{drag.at.y}px" aria-hidden="true">
    {selection.chair.entry.name}
  </div>
{/if}

<style>
  .tools {
    position: sticky;
    z-index: 10;
    top: var(--header);
    margin: calc(-1 * var(--s2)) calc(-1 * var(--s1));
    padding: var(--s2) var(--s1);
    background: var(--page);
  }
  .ovals {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    gap: var(--s5) var(--s6);
  }
  .ovals.few {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 520px));
    justify-content: center;
  }
  .list {
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  .dragging,
  .dragging :global(button) {
    cursor: grabbing;
  }
  /* Above the pointer, where a thumb does not hide it. */
  .carried {
    position: fixed;
    z-index: 95;
    max-width: 200px;
    padding: var(--s2) var(--s3);
    border-radius: var(--radius);
    background: var(--info);
    box-shadow: var(--shadow);
    color: var(--on-colour);
    font-weight: 600;
    pointer-events: none;
    transform: translate(-50%, calc(-100% - 28px));
  }
</style>
