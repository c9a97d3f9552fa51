<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import { sumOf } from "#domain/lists.ts";
  import { suggestStack, type Stakes, type StockedChip } from "#domain/structures/stack.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Notice } from "#web/ui/index.ts";
  import Chip from "./Chip.svelte";

  interface Props {
    denominations: readonly (StockedChip & { colorHex: string })[];
    chips: number;
    players?: number | null;
    /** With them, the stack holds the smallest chip that their stakes need. */
    levels?: readonly Stakes[];
  }

  let { denominations, chips, players, levels }: Props = $props();
  const stack = $derived(suggestStack(denominations, chips, players, levels));
  const playersIn = (count: number): string => `${formatNumber(count)} ${count === 1 ? "player" : "players"}`;
</script>

{#if "fault" in stack}
  <Notice tone="warning" icon={TriangleAlert} title="No stack of {formatNumber(chips)}">{stack.fault}</Notice>
{:else}
  <div class="stack">
    <ul class="row wrap" aria-label="Chips in a starting stack">
      {#each stack.piles as { chip, count }, index (index)}
        <li>
          <Chip colorHex={chip.colorHex} value={chip.value} size={44} />
          <strong class="tabular">× {count}</strong>
        </li>
      {/each}
    </ul>
    <p class="muted small">
      {formatNumber(sumOf(stack.piles, ({ count }) => count))} chips to a stack, worth {formatNumber(chips)}.
      {#if !stack.cover}Count the chips you own to see how many players they cover.{/if}
    </p>
    {#if stack.cover}
      {#if stack.cover.players < (players ?? 1)}
        <Notice
          tone="warning"
          icon={TriangleAlert}
          title="Enough for only {playersIn(stack.cover.players)}{players
            ? ` of ${formatNumber(players)}`
            : ''}"
        >
          The chips worth {formatNumber(stack.cover.scarcest.value)} run out first.
        </Notice>
      {:else}
        <Notice tone="success" icon={CircleCheck} title="Enough for {playersIn(stack.cover.players)}">
          The chips worth {formatNumber(stack.cover.scarcest.value)} run out first.
          {#if stack.piles.some(({ chip }) => typeof chip.quantity !== "number")}
            Chips you have not counted are taken to last.
          {/if}
        </Notice>
      {/if}
    {/if}
  </div>
{/if}

<style>
  ul {
    gap: var(--s3);
  }
  li {
    display: grid;
    justify-items: center;
    gap: var(--s1);
  }
</style>
