<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import LockOpen from "@lucide/svelte/icons/lock-open";
  import type { EntryView } from "#contract/entries.ts";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { createPress, Empty, ListRow, Loaded, Sheet, Skeleton, useCloseSheet } from "#web/ui/index.ts";
  import { fixSeat, lockPlayer } from "./seat-actions.ts";
  import { freeSeatsOf, seatedTables, seatText } from "./seated.ts";
  import SeatNumbers from "./SeatNumbers.svelte";

  /** A fixed seat for someone who needs one: a tap on a free seat moves them there and locks it. */
  let { tournament, entryId }: { tournament: OpenTournament; entryId: string } = $props();
  const close = useCloseSheet();
  const press = createPress();
  const entry = $derived(tournament.entries.data?.find(({ id }) => id === entryId));
  const tables = $derived(
    seatedTables(tournament)
      .filter(({ id }) => !tournament.view.format.rounds || id === entry?.seat?.tableId)
      .filter((table) => freeSeatsOf(table).length > 0),
  );
</script>

{#snippet choices(seated: EntryView)}
  <ListRow
    icon={seated.isLocked ? LockOpen : Lock}
    title="{seated.isLocked ? 'Unlock from' : 'Lock to'} {seatText(seated)}"
    detail={seated.isLocked ? "Balancing may then move them." : "Where they sit now."}
    onclick={() => lockPlayer(tournament, seated, !seated.isLocked).then(close)}
  />
  <h3 class="eyebrow">Or lock to a free seat</h3>
  {#each tables as table (table.id)}
    <div class="row table">
      <span class="name">
        <strong>{table.name}</strong>
        <span class="muted small">{counted(table.players.length, "player")}</span>
      </span>
      <SeatNumbers
        label={table.name}
        numbers={freeSeatsOf(table)}
        onpick={(number) =>
          press.run(() => fixSeat(tournament, seated, { tableId: table.id, number }).then(close))}
      />
    </div>
  {:else}
    <Empty title="No seat is free" detail="Under Tables, they can swap with another player." />
  {/each}
{/snippet}

<Sheet title={entry ? `A fixed seat for ${entry.name}` : "A fixed seat"} isFlush>
  <Loaded from={tournament.tables}>
    <Loaded from={tournament.entries}>
      {#if !tournament.canRun}
        <Empty
          icon={Lock}
          title={tournament.isOver ? "The tournament is over" : "Seats are the floor's to fix"}
        />
      {:else if entry?.seat}
        {@render choices(entry)}
      {:else if tournament.entries.isLoading}
        <Skeleton />
      {:else}
        <Empty title="They have no seat" detail="A seat can be fixed once they have drawn one." />
      {/if}
    </Loaded>
  </Loaded>
</Sheet>

<style>
  h3 {
    padding: 6px var(--s4);
    background: var(--chrome);
  }
  .table {
    padding: var(--s2) var(--s4);
    border-top: 1px solid var(--line);
  }
  .name {
    display: grid;
    flex: 0 0 96px;
  }
</style>
