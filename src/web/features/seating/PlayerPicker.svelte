<script lang="ts">
  import type { Snippet } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import { fold } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Empty, ListRow, Loaded, LoadMore, SearchBox } from "#web/ui/index.ts";
  import { seatedTables } from "./seated.ts";

  interface Props {
    tournament: OpenTournament;
    /** Which seated players to offer. */
    offers?: (entry: EntryView) => boolean;
    onpick: (entry: EntryView) => unknown;
    /** Rows above the players. */
    children?: Snippet;
  }

  let { tournament, offers = () => true, onpick, children }: Props = $props();
  let text = $state("");
  let tablesShown = $state(12);
  // A phone's keyboard would cover the list; on a laptop, typing is the quickest way.
  const hasKeyboard = matchMedia("(pointer: fine)").matches;

  const tables = $derived.by(() => {
    const words = fold(text).split(" ");
    const matches = (entry: EntryView): boolean =>
      words.every((word) => fold(`${entry.name} ${entry.tableName}`).includes(word));
    return seatedTables(tournament)
      .map((table) => ({
        ...table,
        players: table.players.filter((entry) => offers(entry) && matches(entry)),
      }))
      .filter(({ players }) => players.length > 0);
  });
  const only = $derived(
    tables.length === 1 && tables[0]?.players.length === 1 ? tables[0].players[0] : undefined,
  );
  const isShort = $derived(!hasKeyboard && text === "" && tables.length <= 1);
</script>

{#if !isShort}
  <div class="search">
    <SearchBox
      label="Name or table"
      isFirst={hasKeyboard}
      onenter={() => only && onpick(only)}
      bind:value={text}
    />
  </div>
{/if}
{#if children}<div>{@render children()}</div>{/if}
<Loaded from={tournament.entries}>
  {#each tables.slice(0, tablesShown) as table (table.id)}
    <h3 class="eyebrow">{table.name}</h3>
    <div>
      {#each table.players as entry (entry.id)}
        <ListRow title={entry.name} isCurrent={text !== "" && entry === only} onclick={() => onpick(entry)}>
          <span class="muted small">Seat {entry.seat?.number}</span>
        </ListRow>
      {/each}
    </div>
  {:else}
    <Empty title={text ? `Nobody seated matches “${text}”` : "Nobody else is seated here"} />
  {/each}
  {#if tables.length > tablesShown}<LoadMore onclick={() => (tablesShown += 12)} />{/if}
</Loaded>

<style>
  .search {
    padding: var(--s3) var(--s4);
  }
  h3 {
    position: sticky;
    top: 0;
    padding: 6px var(--s4);
    background: var(--chrome);
  }
</style>
