<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import Ban from "@lucide/svelte/icons/ban";
  import Coins from "@lucide/svelte/icons/coins";
  import Gavel from "@lucide/svelte/icons/gavel";
  import Lock from "@lucide/svelte/icons/lock";
  import { untrack } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import { hasOpponent, removalLabels } from "#web/features/busts/index.ts";
  import { StacksSheet, stackText } from "#web/features/chip-counts/index.ts";
  import { followPenalties, PenaltyRow, PenaltySheet, RemoveSheet } from "#web/features/penalties/index.ts";
  import { SeatSheet } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatTime } from "#web/platform/index.ts";
  import { Button, Card, ListRow, sheets } from "#web/ui/index.ts";

  let { tournament, entry }: { tournament: OpenTournament; entry: EntryView } = $props();
  const penalties = followPenalties(untrack(() => tournament));
  const own = $derived((penalties.data ?? []).filter(({ playerId }) => playerId === entry.playerId));
  const canAct = $derived(tournament.canRun && entry.seat !== null);
  const count = $derived((entry.seat !== null || entry.status === "unseated") && entry.count);
  const hasWonTable = $derived(tournament.view.format.rounds !== null && !hasOpponent(tournament, entry));
</script>

{#if canAct || count || entry.removal || own.length > 0}
  <Card title="On the floor" isFlush>
    {#if canAct}
      <div class="actions">
        <Button
          icon={entry.isLocked ? Lock : Armchair}
          onclick={() => sheets.open(SeatSheet, { tournament, entryId: entry.id })}
        >
          {entry.isLocked ? "Seat locked" : "Move, lock"}
        </Button>
        {#if tournament.isPlaying}
          <Button
            icon={Coins}
            onclick={() => sheets.open(StacksSheet, { tournament, title: entry.name, players: [entry] })}
          >
            Chip count
          </Button>
          <Button icon={Gavel} onclick={() => sheets.open(PenaltySheet, { tournament, entry })}>
            Penalty
          </Button>
          {#if !hasWonTable}<Button
              icon={Ban}
              onclick={() => sheets.open(RemoveSheet, { tournament, entry })}
            >
              Out of play
            </Button>{/if}
        {/if}
      </div>
    {/if}
    {#if count}
      <ListRow
        title={stackText(tournament, count.stack)}
        detail="Counted at {formatTime(count.at, tournament.view.timeZone)}"
      />
    {/if}
    {#if entry.removal}<ListRow
        title={removalLabels[entry.removal]}
        detail="Their chips are out of play."
      />{/if}
    {#each own as penalty (penalty.actionId)}<PenaltyRow {tournament} {penalty} isOwn />{/each}
  </Card>
{/if}

<style>
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s2);
    padding: var(--s2) var(--s3) var(--s3);
  }
</style>
