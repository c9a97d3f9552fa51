<script lang="ts">
  import Hand from "@lucide/svelte/icons/hand";
  import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
  import { bustActions } from "#web/features/busts/index.ts";
  import { isDayStopped, type OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Badge, Button, Card, Notice, Tiles } from "#web/ui/index.ts";
  import { endHandForHand, startHandForHand } from "./actions.ts";
  import NextHandButton from "./NextHandButton.svelte";
  import OutOnThisHand from "./OutOnThisHand.svelte";
  import { bubbleText, tablesDoneText, type HandForHand } from "./words.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { handForHand } = $derived(tournament.floor);
  const { bubble, isOnBreak } = $derived(tournament.view);
  const canAct = $derived(tournament.canRun && tournament.isPlaying);
  const { rounds } = $derived(tournament.view.format);
  const isPaid = $derived(bubble?.stage === "inTheMoney");
  const each = $derived(
    formatCountdown(tournament.settings.seating.handForHandSeconds * 1000).replace(/^0/, ""),
  );

  const report = ({ tableId, isDone }: HandForHand["tables"][number]): Promise<unknown> =>
    api.call("PUT /tournaments/{id}/hand-for-hand/tables/{tableId}", {
      id: tournament.id,
      tableId,
      body: { isDone: !isDone, hand: handForHand?.hand },
    });
</script>

<Card title="Hand for hand">
  <!-- At the top, since the foot of the card is where the last bust's Undo lies. -->
  {#snippet actions()}
    {#if handForHand && canAct}
      <Button
        kind="ghost"
        tone={isPaid ? "success" : undefined}
        label="End hand-for-hand"
        onclick={() => endHandForHand(tournament)}
      >
        End
      </Button>
    {/if}
  {/snippet}
  {#if handForHand && tournament.isPlaying}
    <div class="row">
      <strong class="grow headline tabular">Hand {handForHand.hand}</strong>
      <Badge tone={isPaid ? "success" : "info"}>{bubbleText(tournament)}</Badge>
    </div>
    {#if canAct}
      <div class="row">
        {#each bustActions(tournament) as { label, icon, tone, run } (label)}
          <Button isLarge {icon} {tone} onclick={run}>{label}</Button>
        {/each}
        <NextHandButton {tournament} {handForHand} isLarge />
      </div>
    {/if}
    <p class="row small" role="status">
      <span class="grow">{isOnBreak ? "On a break" : tablesDoneText(handForHand)}</span>
      <span class="muted">{each} off each hand</span>
    </p>
    <Tiles
      label="Tables that have finished the hand"
      tables={handForHand.tables}
      noteOf={({ players }) => `${players} in`}
      isDone={({ isDone }) => isDone}
      onpick={canAct ? report : undefined}
    />
    <OutOnThisHand {tournament} {handForHand} />
    {#if isPaid}<Notice tone="success" title="The bubble has burst">
        Record every bust of this hand, then tap End.
      </Notice>{/if}
  {:else if rounds && rounds.current < rounds.items.length}
    <p class="muted small">Everyone out in a round wins the same, so no table waits for another.</p>
  {:else}
    {#if tournament.isPlaying}<strong class="headline">{bubbleText(tournament)}</strong>{/if}
    <p class="muted small">
      The clock stands, and {each} comes off for each hand. Players out on one hand at different tables tie.
    </p>
    {#if canAct && !isDayStopped(tournament)}
      <Button
        kind={bubble?.stage === "near" ? "primary" : "plain"}
        tone="info"
        icon={Hand}
        onclick={() => startHandForHand(tournament)}
      >
        Start hand-for-hand
      </Button>
    {/if}
  {/if}
</Card>

<style>
  .headline {
    font-size: var(--text-xl);
    line-height: 1.2;
  }
</style>
