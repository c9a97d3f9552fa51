<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import { Button } from "#web/ui/index.ts";
  import { chairsOf, type SeatedTable } from "../seated.ts";
  import HeadCount from "./HeadCount.svelte";
  import { usePlan } from "./plan.ts";
  import Seat from "./Seat.svelte";

  interface Props {
    table: SeatedTable;
    /** With room for every seat on one line, there is nothing to unfold. */
    isWide: boolean;
    startsOpen: boolean;
  }

  const MOST_OFFERED = 3;
  let { table, isWide, startsOpen }: Props = $props();
  const plan = usePlan();
  let isUnfolded = $derived(startsOpen);
  const isOpen = $derived(isWide || isUnfolded);
  const chairs = $derived(chairsOf(table));
  const listed = $derived(isOpen ? chairs : chairs.filter(({ entry }) => entry && plan.isFound(entry.id)));
  // A folded table offers its free seats to the player in hand, and the rows stay where they are.
  const offered = $derived(
    plan.selection.isHolding
      ? chairs.filter(({ entry, isBlocked }) => !entry && !isBlocked).slice(0, MOST_OFFERED)
      : [],
  );
</script>

{#snippet heading()}
  <span class="grow name">
    <strong class="truncate">{table.name}</strong>
    <HeadCount {table} />
  </span>
{/snippet}

<section class={{ wide: isWide }} aria-label={table.name} data-table>
  <div class="row head">
    {#if isWide}
      <div class="row grow title">{@render heading()}</div>
    {:else}
      <button
        type="button"
        class="row grow title"
        aria-expanded={isOpen}
        onclick={() => (isUnfolded = !isOpen)}
      >
        {#if isOpen}<ChevronUp size={16} />{:else}<ChevronDown size={16} />{/if}
        {@render heading()}
        {#if !isOpen && offered.length === 0}
          <span class="row pips">
            {#each chairs as { number, entry, isBlocked } (number)}
              <span class={{ taken: entry, blocked: isBlocked }}></span>
            {/each}
          </span>
        {/if}
      </button>
    {/if}
    {#if !isOpen}
      {#each offered as chair, index (chair.number)}
        <span class="offer"><Seat {chair} isInList isTabStop={index === 0} /></span>
      {/each}
    {:else if plan.openSheet}
      <Button
        kind="ghost"
        icon={Ellipsis}
        label="{table.name} options"
        onclick={() => plan.openSheet?.(table)}
      />
    {/if}
  </div>
  {#if listed.length > 0}
    <div class={["seats", { folded: !isOpen }]}>
      {#each listed as chair, index (chair.number)}<Seat {chair} isInList isTabStop={index === 0} />{/each}
    </div>
  {/if}
</section>

<style>
  section {
    border-top: 1px solid var(--line);
  }
  section:first-child {
    border-top: 0;
  }
  .head {
    gap: var(--s1);
    padding-right: var(--s2);
  }
  .title {
    min-height: 52px;
    padding: 0 var(--s1) 0 var(--s3);
    outline-offset: -2px;
  }
  .name {
    display: grid;
    line-height: 1.25;
  }
  .offer {
    flex: 0 0 48px;
    height: 48px;
  }
  .pips {
    gap: 5px;
  }
  .pips > span {
    width: 11px;
    height: 11px;
    border: 2px solid var(--accent);
    border-radius: 50%;
  }
  .pips > .taken {
    border: 0;
    background: var(--line-strong);
  }
  .pips > .blocked {
    height: 3px;
    border-color: var(--line-strong);
    border-radius: 2px;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: 0 2px;
    padding: 0 var(--s2) var(--s2);
  }
  .folded {
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  }
  .wide {
    display: grid;
    grid-template-columns: 152px 1fr;
  }
  .wide .head {
    gap: 0;
    padding: 0;
  }
  .wide .seats {
    grid-template-columns: repeat(var(--most-seats), minmax(0, 160px));
    padding: 2px var(--s2) 2px 0;
  }
</style>
