<script lang="ts">
  import Hand from "@lucide/svelte/icons/hand";
  import Users from "@lucide/svelte/icons/users";
  import { counted } from "#domain/words.ts";
  import { FinalStacksRow } from "#web/features/chip-counts/index.ts";
  import { RunningPenalties } from "#web/features/penalties/index.ts";
  import { isBigRoom, seatedTables } from "#web/features/seating/index.ts";
  import { isDayStopped, type OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card, ListRow, Notice } from "#web/ui/index.ts";
  import { absenteesOf } from "./attendance/absentees.ts";
  import AbsenteesCard from "./attendance/AbsenteesCard.svelte";
  import { endHandForHand, startHandForHand } from "./bubble/actions.ts";
  import NextHandButton from "./bubble/NextHandButton.svelte";
  import { bubbleText, tablesDoneText } from "./bubble/words.ts";

  /** What of the Floor page belongs on the Overview just now. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const { bubble, isOnBreak } = $derived(tournament.view);
  const { handForHand, headCount, penaltiesRunning } = $derived(tournament.floor);
  const hasSeveralGames = $derived(
    seatedTables(tournament).filter(({ players }) => players.length > 0).length > 1,
  );
  const isTimeForRollCall = $derived(
    tournament.canRun &&
      tournament.isPlaying &&
      isBigRoom(tournament) &&
      (tournament.view.format.isAwaitingStart || tournament.clock.position === 0),
  );
  const toCount = $derived(
    headCount?.filter(({ heads, difference }) => heads === null || difference !== 0).length ?? 0,
  );
</script>

{#if handForHand}
  <Notice icon={Hand} title="Hand for hand: {bubbleText(tournament).toLowerCase()}">
    Hand {handForHand.hand}. {isOnBreak ? "On a break" : tablesDoneText(handForHand)}.
    {#snippet actions()}
      <Button href="/floor?show=bubble">Tables</Button>
      {#if tournament.canRun && bubble?.stage === "inTheMoney"}<Button
          label="End hand-for-hand"
          onclick={() => endHandForHand(tournament)}
        >
          End
        </Button>{/if}
      {#if tournament.canRun}<NextHandButton {tournament} {handForHand} />{/if}
    {/snippet}
  </Notice>
{:else if bubble?.stage === "near" && hasSeveralGames}
  <Notice icon={Hand} title={bubbleText(tournament)}>
    {#snippet actions()}
      <Button href="/floor?show=bubble">Head count</Button>
      {#if tournament.canRun}
        <Button kind="primary" tone="info" onclick={() => startHandForHand(tournament)}>
          Start hand-for-hand
        </Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
{#if bubble?.stage === "counting"}
  <Notice tone="warning" icon={Users} title="The room waits for a head count">
    It is told that it is in the money once every table agrees with Felt.
    {#snippet actions()}<Button href="/floor?show=bubble">Count heads</Button>{/snippet}
  </Notice>
{:else if toCount > 0 && bubble?.stage !== "inTheMoney"}
  <Card isFlush>
    <ListRow
      icon={Users}
      title="Head count"
      detail="{counted(toCount, 'table')} still to settle"
      href="/floor?show=bubble"
    />
  </Card>
{/if}
{#if penaltiesRunning > 0}<RunningPenalties {tournament} />{/if}
{#if !isDayStopped(tournament)}
  {#if isTimeForRollCall || absenteesOf(tournament).length > 0}<AbsenteesCard {tournament} isBrief />{/if}
  {#if tournament.view.isFinalTable && tournament.isPlaying && tournament.canRun}<FinalStacksRow
      {tournament}
    />{/if}
{/if}
