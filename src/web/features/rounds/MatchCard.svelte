<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { MatchView } from "#contract/formats.ts";
  import { createPress } from "#web/ui/index.ts";
  import { contenders, isBye, isInPlay, keyOf } from "./matches.ts";

  interface Props {
    match: MatchView;
    /** The entry that was searched for. */
    markedId?: string;
    onclick?: () => unknown;
  }

  let { match, markedId, onclick }: Props = $props();
  const press = createPress();
  const isLive = $derived(isInPlay(match));
  const isTable = $derived(match.players.length > 2);
  // A pair keeps the order of the lines that lead to it.
  const players = $derived(
    isTable
      ? contenders(match).toSorted(
          (a, b) => Number(a.state === "out") - Number(b.state === "out") || (a.seat ?? 0) - (b.seat ?? 0),
        )
      : match.players,
  );
  const shared = $derived({
    class: ["match", { live: isLive, bye: isBye(match), ahead: !match.isDrawn, table: isTable }],
    "data-match": keyOf(match),
  });
</script>

{#snippet content()}
  {#if match.tableName}
    <span class="row caption">
      <span class="grow truncate">{match.tableName}</span>
      {#if isLive && isTable}<span>{contenders(match, "in").length} left</span>{/if}
    </span>
  {/if}
  {#each players as player, index (player?.entryId ?? index)}
    <span class={["row player", player?.state, { marked: player && player.entryId === markedId }]}>
      {#if isLive && isTable}<span class="muted tabular seat">{player?.seat}</span>{/if}
      <span class="grow truncate name">{player?.name}</span>
      {#if isBye(match)}<span class="muted note">Bye</span>
      {:else if player?.state === "won"}<Check size={15} /><span class="unseen">won</span>
      {:else if player?.state === "out"}<span class="unseen">out</span>{/if}
    </span>
  {/each}
{/snippet}

{#if onclick}
  <button type="button" {...shared} onclick={() => press.run(onclick)}>{@render content()}</button>
{:else}
  <div {...shared}>{@render content()}</div>
{/if}

<style>
  .match {
    position: relative;
    display: block;
    width: 100%;
    min-width: 0;
    padding: 2px 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    break-inside: avoid;
    transition: transform var(--quick);
  }
  .live {
    border-color: color-mix(in srgb, var(--accent) 55%, var(--panel));
  }
  .bye,
  .ahead {
    border-color: var(--line-strong);
    border-style: dashed;
    background: none;
  }
  button:active {
    transform: scale(0.98);
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
    }
  }
  .caption,
  .player {
    gap: 6px;
    padding: 0 10px;
  }
  .caption {
    padding-top: 2px;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .live .caption {
    color: var(--accent);
  }
  .player {
    height: 28px;
    font-weight: 500;
  }
  .ahead .player + .player {
    border-top: 1px solid var(--line);
  }
  .match:not(.bye) .won {
    color: var(--accent);
    font-weight: 650;
  }
  .out {
    color: var(--muted);
    font-weight: 400;
  }
  .out .name {
    text-decoration: line-through;
  }
  .marked {
    background: color-mix(in srgb, var(--info) 16%, transparent);
    box-shadow: inset 3px 0 var(--info);
  }
  .seat {
    width: 2ch;
    font-size: var(--text-xs);
  }
  .note {
    font-size: var(--text-xs);
  }
  @media print {
    .match {
      padding: 0;
      border-radius: 3px;
      font-size: 8pt;
    }
    .caption,
    .player {
      height: 12pt;
      padding: 0 4px;
    }
    .caption,
    .note {
      font-size: 6.5pt;
    }
    .marked {
      box-shadow: none;
    }
  }
</style>
