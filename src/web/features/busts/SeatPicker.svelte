<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import type { Snippet } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import { fold } from "#domain/words.ts";
  import { MOST_TABLES_LISTED, seatedTables } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, createPress, Empty, Loaded, SearchBox, Tiles } from "#web/ui/index.ts";

  const MOST_FOUND = 12;

  interface Props {
    tournament: OpenTournament;
    offers?: (entry: EntryView) => boolean;
    /** Tables with fewer players are left out. */
    fewest?: number;
    /** The table that a big room's picker is open at. */
    tableId?: string;
    onpick: (entry: EntryView) => unknown;
    /** Further targets at the end of a player's row. It is told whether a tap went on choosing the table. */
    aside?: Snippet<[EntryView, boolean]>;
    asideHeading?: string;
  }

  let {
    tournament,
    offers = () => true,
    fewest = 1,
    tableId = $bindable(),
    onpick,
    aside,
    asideHeading,
  }: Props = $props();
  let text = $state("");
  const press = createPress();
  // A phone's keyboard would cover the list; on a laptop, typing is the quickest way.
  const hasKeyboard = matchMedia("(pointer: fine)").matches;

  const room = $derived(seatedTables(tournament).filter(({ players }) => players.length >= fewest));
  const isByTable = $derived(room.length > MOST_TABLES_LISTED && text === "");
  const chosen = $derived(isByTable ? room.find(({ id }) => id === tableId) : undefined);
  const found = $derived.by(() => {
    const words = fold(text).split(" ");
    const matches = (entry: EntryView): boolean =>
      words.every((word) => fold(`${entry.name} ${entry.tableName}`).includes(word));
    return (chosen ? [chosen] : room)
      .map((table) => ({ ...table, players: table.players.filter((each) => offers(each) && matches(each)) }))
      .filter(({ players }) => players.length > 0);
  });
  const only = $derived(
    found.length === 1 && found[0]?.players.length === 1 ? found[0].players[0] : undefined,
  );
  const pick = (entry: EntryView): Promise<void> => press.run(() => onpick(entry));
</script>

{#if hasKeyboard || room.length > 1}
  <div class="row inset">
    {#if chosen}<Button icon={ChevronLeft} onclick={() => (tableId = undefined)}>Tables</Button>{/if}
    <div class="grow">
      <SearchBox
        label="Name or table"
        isFirst={hasKeyboard}
        onenter={() => only && pick(only)}
        bind:value={text}
      />
    </div>
  </div>
{/if}
<Loaded from={tournament.entries}>
  {#if isByTable && !chosen}
    <div class="inset tables">
      <Tiles
        label="Tables"
        tables={room}
        noteOf={({ players }) => `${players.length} in`}
        onpick={({ id }) => (tableId = id)}
      />
    </div>
  {:else}
    {#each found.slice(0, MOST_FOUND) as table (table.id)}
      <h3 class="row eyebrow">
        <span class="grow">{table.name}</span>
        {#if aside && !chosen}<span aria-hidden="true">{asideHeading}</span>{/if}
      </h3>
      {#each table.players as entry (entry.id)}
        <div class={["row line", { current: text !== "" && entry === only }]}>
          <button
            type="button"
            class="row grow player"
            aria-label="{entry.name}, seat {entry.seat?.number}"
            onclick={() => pick(entry)}
          >
            <span class="tabular seat">{entry.seat?.number}</span>
            <span class="truncate">{entry.name}</span>
          </button>
          {@render aside?.(entry, chosen !== undefined)}
        </div>
      {/each}
    {:else}
      <Empty title={text ? `Nobody seated matches “${text}”` : "Nobody else is seated here"} />
    {/each}
    {#if found.length > MOST_FOUND}<p class="muted small inset">More match. Type on to find them.</p>{/if}
  {/if}
</Loaded>

<style>
  .inset {
    padding: var(--s3) var(--s4);
  }
  .tables {
    padding-top: 0;
  }
  h3 {
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 6px var(--s4);
    background: var(--chrome);
  }
  .line {
    gap: var(--s1);
    padding-right: var(--s2);
  }
  .line + .line {
    border-top: 1px solid var(--line);
  }
  .player {
    gap: var(--s3);
    min-height: calc(var(--touch) + 4px);
    padding-left: var(--s4);
    outline-offset: -2px;
    font-weight: 500;
  }
  .seat {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px var(--line-strong);
    font-size: var(--text-s);
    font-weight: 600;
  }
  .current {
    box-shadow: inset 3px 0 var(--info);
  }
  .current,
  .line:has(.player:active) {
    background: color-mix(in srgb, var(--text) 6%, transparent);
  }
  @media (hover: hover) {
    .line:has(.player:hover) {
      background: color-mix(in srgb, var(--text) 6%, transparent);
    }
  }
</style>
