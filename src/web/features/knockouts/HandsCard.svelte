<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import type { HandView } from "#contract/bounties.ts";
  import { fold } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Card, Empty, LoadMore, SearchBox, sheets } from "#web/ui/index.ts";
  import HandSheet from "./amend/HandSheet.svelte";
  import BustLine from "./BustLine.svelte";
  import { namesOf } from "./words.ts";

  const PAGE = 50;
  const SEARCH_FROM = 10;

  let { tournament, hands }: { tournament: OpenTournament; hands: HandView[] } = $props();
  let search = $state("");
  let limit = $state(PAGE);
  const mayCorrect = $derived(can("floor") && tournament.floor.stage !== "cancelled");
  const found = $derived.by(() => {
    const text = fold(search);
    return text === ""
      ? hands
      : hands.filter(({ busts }) => busts.some((bust) => fold(namesOf([bust, ...bust.by])).includes(text)));
  });
  const hint = $derived(
    [
      mayCorrect && "Choose a hand to put it right.",
      tournament.view.registration.isOpen && "Places can move until entries close.",
    ]
      .filter(Boolean)
      .join(" "),
  );
</script>

{#snippet lines({ busts }: HandView)}
  {#if busts.length > 1}<span class="eyebrow">On one hand</span>{/if}
  {#each busts as bust (bust.entryId)}<BustLine {tournament} {bust} />{/each}
{/snippet}

<Card title="Hand by hand, latest first" isFlush>
  {#if hands.length >= SEARCH_FROM || search}
    <div class="inset"><SearchBox label="Find a hand by name" bind:value={search} /></div>
  {/if}
  <ol>
    {#each found.slice(0, limit) as hand (hand.actionId)}
      <li>
        {#if mayCorrect}
          <button
            type="button"
            class="hand"
            onclick={() => sheets.open(HandSheet, { tournament, actionId: hand.actionId })}
          >
            {@render lines(hand)}
          </button>
        {:else}<div class="hand">{@render lines(hand)}</div>{/if}
      </li>
    {/each}
  </ol>
  {#if hands.length === 0}
    <Empty icon={Swords} title="Nobody is out yet" detail="Each bust appears here, with who won the hand." />
  {:else if found.length === 0}
    <Empty title="Nothing matches “{search}”" />
  {:else}
    {#if found.length > limit}<LoadMore onclick={() => (limit += PAGE)} />{/if}
    {#if hint}<p class="muted small inset">{hint}</p>{/if}
  {/if}
</Card>

<style>
  .inset {
    padding: var(--s3) var(--s4);
  }
  li:not(:first-child),
  p {
    border-top: 1px solid var(--line);
  }
  .hand {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    gap: var(--s1);
    width: 100%;
    padding: var(--s2) var(--s4);
    outline-offset: -2px;
  }
  @media (hover: hover) {
    button:hover {
      background: color-mix(in srgb, var(--text) 6%, transparent);
    }
  }
  button:active {
    background: var(--raised);
  }
</style>
