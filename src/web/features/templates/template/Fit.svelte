<script lang="ts">
  import type { BlindStructureView, BuyinConfigView, ChipSetView } from "#contract/templates.ts";
  import {
    hasRounds,
    isPlayedStraight,
    roundsInWords,
    StackMakeUp,
    type FormatValue,
  } from "#web/features/blocks/index.ts";
  import { LengthEstimate } from "#web/features/planning/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Card, Segmented } from "#web/ui/index.ts";

  interface Props {
    play: FormatValue;
    blinds: BlindStructureView;
    buyIn: BuyinConfigView;
    chipSet: ChipSetView;
  }

  /** What the chosen blocks make together: how deep, how long, and whether the chips will do. */
  let { play, blinds, buyIn, chipSet }: Props = $props();
  const fields = [10, 20, 40, 80, 200].map((value) => ({ value, label: String(value) }));
  let expected = $state(20);
  const { kind } = $derived(play.format);
  const players = $derived(kind === "sitAndGo" ? Math.max(2, play.maxPlayers ?? 0) : expected);
  const { chips } = $derived(buyIn.buyIn);
  const firstBigBlind = $derived(blinds.levels.find((level) => level.levelType === "round")?.bigBlind);
</script>

<Card title="How it plays">
  <div class="columns" style:--column="280px">
    <div class="stack">
      {#if kind !== "sitAndGo"}<div class="row">
          <span class="small">Players</span>
          <div class="grow">
            <Segmented label="Players expected" options={fields} bind:value={expected} />
          </div>
        </div>{/if}
      <div>
        {#if firstBigBlind}
          <strong>Starts {formatNumber(Math.floor(chips / firstBigBlind))} big blinds deep</strong>
        {/if}
        {#if hasRounds(kind)}<p>{roundsInWords(play, players)}</p>
        {:else if isPlayedStraight(kind)}<LengthEstimate
            levels={blinds.levels}
            {players}
            startingChips={chips}
          />{/if}
      </div>
    </div>
    <StackMakeUp denominations={chipSet.denominations} {chips} {players} levels={blinds.levels} />
  </div>
</Card>
