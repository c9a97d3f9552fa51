<script lang="ts">
  import { MOST_TABLES_LISTED, seatedTables } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Card, sheets, Tiles } from "#web/ui/index.ts";
  import { bustActions } from "./actions.ts";
  import BustSheet from "./BustSheet.svelte";

  /** In a big room a bust starts at its table, so that the player and the eliminator make three taps. */
  let { tournament, isStrip }: { tournament: OpenTournament; isStrip?: boolean } = $props();
  const fewest = $derived(tournament.view.format.rounds ? 2 : 1);
  const tables = $derived(seatedTables(tournament).filter(({ players }) => players.length >= fewest));
</script>

{#snippet tiles()}
  <Tiles
    label="Bust at a table"
    {tables}
    noteOf={({ players }) => `${players.length} in`}
    onpick={({ id }) => sheets.open(BustSheet, { tournament, firstTableId: id })}
  />
{/snippet}

{#if tables.length > MOST_TABLES_LISTED && bustActions(tournament).length > 0}
  {#if isStrip}
    <div class="row">
      <span class="eyebrow" aria-hidden="true">Bust<br />at</span>
      <div class="grow strip">{@render tiles()}</div>
    </div>
  {:else}<Card title="Bust at a table">{@render tiles()}</Card>{/if}
{/if}

<style>
  .eyebrow {
    flex: none;
    padding-left: var(--s1);
  }
  /* One row, which stays where it was slid: at the tables that this person looks after. */
  .strip > :global(div) {
    grid-template-columns: none !important;
    grid-auto-columns: minmax(58px, max-content);
    grid-auto-flow: column;
    overflow-x: auto;
    overscroll-behavior-x: contain;
    padding-right: var(--s5);
    mask: linear-gradient(to left, transparent, black var(--s5));
  }
</style>
