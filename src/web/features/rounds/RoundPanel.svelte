<script lang="ts">
  import Network from "@lucide/svelte/icons/network";
  import Play from "@lucide/svelte/icons/play";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { RoundsSummary } from "#domain/tournament/formats/views.ts";
  import { counted } from "#domain/words.ts";
  import { UndoSheet } from "#web/features/activity/index.ts";
  import { pauseAction, StartButton } from "#web/features/clock/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card, Progress, sheets } from "#web/ui/index.ts";
  import { drawRound } from "./actions.ts";
  import { gamesText, layoutText, roundName, roundTitle } from "./words.ts";

  interface Props {
    tournament: OpenTournament;
    rounds: RoundsSummary;
    /** The Overview has the clock's own start button, and leads to the draw. */
    isOnOverview?: boolean;
  }

  /** The round in play, and the step that it is waiting for. */
  let { tournament, rounds, isOnOverview }: Props = $props();
  const { view, settings, clock, canRun } = $derived(tournament);
  const { kind, nextStep, isAwaitingStart } = $derived(view.format);
  const round = $derived(rounds.items[rounds.current - 1]);
  const next = $derived(rounds.items[rounds.current]);
  const isDrawDue = $derived(round ? nextStep === "drawRound" : view.remaining >= settings.minPlayers);

  const [headline, detail] = $derived.by(() => {
    if (!round) {
      const plan =
        next && `${counted(rounds.items.length, "round")}. The first has ${layoutText(kind, next)}.`;
      return ["Not drawn yet", `${plan ?? "Seats come with the draw."} The draw closes entries.`];
    }
    if (isDrawDue && next)
      return [
        `${roundTitle(round)} is over`,
        `${next.players} go on to ${roundName(next)}, with fresh stacks.`,
      ];
    if (isAwaitingStart)
      return [`${next ? roundTitle(round) : "The final"} is drawn`, `${layoutText(kind, round)}.`];
    if (!next) return ["The final", `${counted(view.remaining, "player")} left.`];
    return [
      `Round ${round.number} of ${rounds.items.length}`,
      `${rounds.tablesPlaying} of ${gamesText(kind, round.tables)} still playing.${canRun && !isOnOverview ? " Tap one to end it." : ""}`,
    ];
  });

  const undoDraw = $derived.by(() => {
    const actionId = rounds.lastStepId;
    if (!canRun || !actionId || round?.players !== view.remaining) return undefined;
    return () => sheets.open(UndoSheet, { tournament, actionId, summary: `The draw of ${roundName(round)}` });
  });
</script>

<Card>
  <div class="row">
    <div class="grow" role="status">
      <strong class="headline">{headline}</strong>
      <p class="muted small">{detail}</p>
    </div>
    {#if isOnOverview && round}
      <Button icon={Network} href="/rounds">{kind === "headsUp" ? "Bracket" : "Rounds"}</Button>
    {:else if undoDraw}
      <Button kind="ghost" icon={Undo2} label="Undo the draw" wideText="Undo the draw" onclick={undoDraw} />
    {/if}
  </div>
  {#if round && next && !isAwaitingStart && !isDrawDue}
    <Progress label="Winners so far" done={round.tables - rounds.tablesPlaying} total={round.tables} />
  {/if}
  {#if canRun && isDrawDue && next}
    <Button
      kind={round || !isOnOverview ? "primary" : "plain"}
      isLarge
      icon={Shuffle}
      onclick={() => drawRound(tournament, next)}
    >
      Draw {roundName(next)}
    </Button>
  {:else if canRun && round && isAwaitingStart}
    {#if clock.state !== "idle"}
      <Button kind="primary" isLarge icon={Play} onclick={pauseAction(tournament)?.run}>
        Start {roundName(round)}
      </Button>
    {:else if !isOnOverview}<StartButton {tournament} />{/if}
  {/if}
  {#if undoDraw && isOnOverview && isAwaitingStart}
    <Button kind="ghost" icon={Undo2} onclick={undoDraw}>Undo the draw</Button>
  {/if}
</Card>

<style>
  .headline {
    font-size: var(--text-l);
  }
</style>
