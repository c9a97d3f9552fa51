<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { tick } from "svelte";
  import type { MatchView } from "#contract/formats.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, SearchBox } from "#web/ui/index.ts";
  import { matchAction } from "./actions.ts";
  import Bracket from "./bracket/Bracket.svelte";
  import { partOnScreen } from "./bracket/parts.ts";
  import Finder from "./Finder.svelte";
  import { findPlayers, keyOf, type Found } from "./matches.ts";
  import RoundTables from "./RoundTables.svelte";
  import type { Round } from "./words.ts";

  interface Props {
    tournament: OpenTournament;
    rounds: Round[];
    current: number;
    matches: MatchView[];
  }

  /** The bracket, a few rounds at a time, or a shootout's tables. */
  let { tournament, rounds, current, matches }: Props = $props();
  const COLUMN_PX = 200;
  let board = $state<HTMLElement>();
  let width = $state(0);
  let text = $state("");
  let markedId = $state<string>();
  // Only a new draw turns the page.
  const drawn = $derived(current);
  let wanted = $derived(drawn);

  const isBracket = $derived(tournament.view.format.kind === "headsUp");
  const part = $derived(partOnScreen(rounds.length, wanted, Math.max(2, Math.floor(width / COLUMN_PX))));
  const [hasEarlier, hasLater] = $derived([part.fromRound > 1, part.toRound <= rounds.length]);
  const actionOf = (match: MatchView): (() => unknown) | undefined => matchAction(tournament, match);

  async function show({ player, match }: Found): Promise<void> {
    [text, markedId, wanted] = ["", player.entryId, Math.min(match.round, current)];
    await tick();
    board?.querySelector(`[data-match="${keyOf(match)}"]`)?.scrollIntoView({ block: "center" });
  }

  function search(typed: string): void {
    [text, markedId] = [typed, undefined];
    // The box stays in view down the page, and what it finds must not be hidden above it.
    void tick().then(() => board?.scrollIntoView({ block: "nearest" }));
  }
</script>

<div class="row tools">
  <div class="grow">
    <SearchBox
      label="Find a player"
      onenter={() => findPlayers(matches, text).slice(0, 1).map(show)}
      bind:value={() => text, search}
    />
  </div>
  {#if isBracket && (hasEarlier || hasLater)}
    <Button
      icon={ChevronLeft}
      label="Earlier rounds"
      disabled={!hasEarlier}
      onclick={() => (wanted = part.fromRound - 1)}
    />
    <Button
      icon={ChevronRight}
      label="Later rounds"
      disabled={!hasLater}
      onclick={() => (wanted = part.fromRound + 1)}
    />
  {/if}
</div>
<div class="stack" bind:this={board} bind:clientWidth={width}>
  {#if text.trim()}
    <Finder {tournament} {rounds} {matches} {text} onshow={show} />
  {:else if isBracket}
    <Bracket {rounds} {matches} {part} {markedId} {actionOf} />
  {:else}
    {#each rounds.slice(0, current).toReversed() as round (round.number)}
      <RoundTables {round} {matches} {markedId} {actionOf} />
    {/each}
  {/if}
</div>

<style>
  .tools {
    position: sticky;
    z-index: 10;
    top: var(--header);
    margin: calc(-1 * var(--s2)) calc(-1 * var(--s1));
    padding: var(--s2) var(--s1);
    background: var(--page);
  }
</style>
