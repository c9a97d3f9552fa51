<script lang="ts">
  import Coffee from "@lucide/svelte/icons/coffee";
  import type { LevelView } from "#contract/tournaments.ts";
  import { rowInForce } from "#domain/tournament/clock/arithmetic.ts";
  import { spanInWords } from "#domain/tournament/clock/words.ts";
  import { ExportButton } from "#web/features/exports/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card, ConfirmSheet, sheets } from "#web/ui/index.ts";
  import { msUntilStart } from "./face.ts";
  import { canMove, movesOf } from "./moves.ts";
  import { scheduleOf, type ScheduleRow } from "./schedule.ts";
  import { colorUpOf, forcedBetsOf, joined, namedStakesOf } from "./stakes.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { clock, settings, isOver, isPlaying } = $derived(tournament);
  const rows = $derived(scheduleOf(clock, settings.levels));
  const current = $derived(isPlaying ? rowInForce(settings.levels, clock.position) : -1);
  const waitMs = $derived(msUntilStart(tournament));
  let list = $state<HTMLElement>();

  // Where the list scrolls by itself, it keeps the current row near its top.
  $effect(() => {
    const row = list?.children[Math.max(0, current - 2)] as HTMLElement | undefined;
    list?.scrollTo({ top: row?.offsetTop });
  });

  function confirmJump({ level, number }: ScheduleRow<LevelView>, position: number): void {
    const name = number === null ? "this break" : `level ${number}`;
    const verb = position === clock.position ? "Restart" : "Jump to";
    const stakes = number === null ? "" : `${joined(namedStakesOf(level), forcedBetsOf(level))}. `;
    const moves = movesOf(tournament);
    sheets.open(ConfirmSheet, {
      title: `${verb} ${name}?`,
      detail: `${stakes}It starts with its full ${spanInWords(level.durationSeconds)}.`,
      action: { label: `${verb} ${name}`, run: () => moves.jump(position) },
    });
  }
</script>

{#snippet cells({ level, number, inMs }: ScheduleRow<LevelView>, position: number)}
  <span class="number figure">
    {#if number === null}<Coffee size={16} />{:else}{number}{/if}
  </span>
  <span class="grow words">
    <span class="name">{number === null ? "Break" : namedStakesOf(level)}</span>
    <span class="muted small">
      {joined(number !== null && joined(level.gameType, forcedBetsOf(level)), level.notes)}
    </span>
    {#if colorUpOf(level)}<span class="small toned" data-tone="info">{colorUpOf(level)}</span>{/if}
  </span>
  <span class="words when">
    <span class="name">
      {#if position === current}Now{:else if inMs !== null && !isOver}{tournament.timeIn(waitMs + inMs)}{/if}
    </span>
    <span class="muted small">{spanInWords(level.durationSeconds)}</span>
  </span>
{/snippet}

<Card title="Schedule" isFlush>
  {#snippet actions()}
    {#if clock.state !== "running" && waitMs === 0 && !isOver}
      <span class="muted small assumption">If {clock.state === "idle" ? "started" : "resumed"} now</span>
    {/if}
    <ExportButton
      kind="tournament"
      id={tournament.id}
      name={tournament.view.name}
      first="structure"
      isQuiet
    />
    {#if tournament.canRun}<Button kind="ghost" tone="info" href="/settings?section=levels">Edit</Button>{/if}
  {/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A list that scrolls must be in reach of the keyboard.) -->
  <ol bind:this={list} tabindex={canMove(tournament) ? undefined : 0}>
    {#each rows as row, position (position)}
      <li
        class={{ past: position < current, pause: row.number === null }}
        data-tone={row.number === null ? "break" : "success"}
        aria-current={position === current ? "step" : undefined}
      >
        {#if canMove(tournament)}
          <button type="button" class="row tabular" onclick={() => confirmJump(row, position)}>
            {@render cells(row, position)}
          </button>
        {:else}
          <div class="row tabular">{@render cells(row, position)}</div>
        {/if}
      </li>
    {/each}
  </ol>
</Card>

<style>
  ol {
    position: relative;
    outline-offset: -2px;
  }
  @media (min-width: 1000px) {
    ol {
      max-height: calc(100dvh - var(--header) - 150px);
      overflow-y: auto;
    }
  }
  .assumption:last-child {
    padding-right: var(--s3);
  }
  li {
    border-top: 1px solid var(--line);
  }
  li > * {
    gap: var(--s3);
    width: 100%;
    min-height: 52px;
    padding: var(--s1) var(--s4) var(--s1) var(--s3);
    outline-offset: -2px;
  }
  @media (hover: hover) {
    button:hover {
      background: color-mix(in srgb, var(--text) 6%, transparent);
    }
  }
  .number {
    display: flex;
    flex: none;
    justify-content: center;
    width: 3ch;
    color: var(--muted);
  }
  .words {
    display: grid;
    line-height: 1.3;
  }
  .when {
    flex: none;
    text-align: right;
  }
  .name {
    font-weight: 550;
  }
  .pause :is(.number, .grow .name),
  [aria-current] :is(.number, .name) {
    color: var(--tone);
  }
  .past .name {
    color: var(--muted);
    font-weight: 400;
  }
  [aria-current] {
    background: var(--tint);
    box-shadow: inset 3px 0 var(--tone);
  }
</style>
