<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, ListRow, Loaded, SelectField, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";
  import { acceptMove, claimMove, releaseMove } from "./actions.ts";
  import { freeSeatsAt, gamesOf } from "./games.ts";
  import { moverOf, SEAT_HINTS, type Proposal } from "./words.ts";

  let { tournament, move }: { tournament: OpenTournament; move: Proposal } = $props();
  const close = useCloseSheet();
  let chosenSeat = $state<number>();
  let isRecording = $state(false);
  const { rule, moves } = $derived(tournament.floor.balance);
  const standing = $derived(moves.find(({ id }) => id === move.id));
  const games = $derived(gamesOf(tournament));
  const giver = $derived(games.find(({ id }) => id === move.fromTableId));
  const freeSeats = $derived(games.filter(({ id }) => id === move.toTableId).flatMap(freeSeatsAt));
  const seat = $derived(freeSeats.find((number) => number === chosenSeat) ?? (standing ?? move).toSeat);

  // Having the sheet open is seeing to the move. A lost claim is no loss: the move is checked on recording.
  onMount(() => {
    if (move.handledBy) return;
    const [at, claimed] = [tournament, move];
    const claim = claimMove(at, claimed);
    claim.catch(() => undefined);
    return () => void claim.then(() => releaseMove(at, claimed)).catch(() => undefined);
  });

  $effect(() => {
    if (standing || isRecording) return;
    untrack(() => {
      toast.info(`The tables have changed, and the move to ${move.toTableName} is off the list.`);
      close();
    });
  });

  async function record(entryId: string): Promise<void> {
    if (isRecording) return;
    isRecording = true;
    try {
      await acceptMove(tournament, move, { entryId, seat });
      close();
    } catch (error) {
      isRecording = false;
      throw error;
    }
  }
</script>

<Sheet title="Who moved from {move.fromTableName}?" isFlush>
  {#snippet top()}
    {#if freeSeats.length > 1}
      <SelectField
        label="To {move.toTableName}"
        hint={SEAT_HINTS[rule]}
        options={freeSeats.map((number) => ({ value: number, label: `Seat ${number}` }))}
        bind:value={() => seat, (number) => (chosenSeat = number)}
      />
    {:else}
      <p class="muted">To {move.toTableName}, seat {seat}.</p>
    {/if}
  {/snippet}
  <Loaded from={tournament.entries}>
    {#each giver?.players ?? [] as { id, name, seat: from, isLocked } (id)}
      <ListRow title={name} isCurrent={id === move.entryId} onclick={isLocked ? undefined : () => record(id)}>
        {#if isLocked}<Badge>Locked</Badge>
        {:else if id === move.entryId}
          <span title="{moverOf(rule, move)}, by what Felt last knew">
            <Badge tone="warning">{rule === "sameSeat" ? "Due" : "Likely"}</Badge>
          </span>
        {/if}
        <span class="muted small tabular seat">Seat {from?.number}</span>
      </ListRow>
    {/each}
  </Loaded>
</Sheet>

<style>
  .seat {
    white-space: nowrap;
  }
</style>
