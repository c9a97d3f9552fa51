<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import { untrack } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import { range, sumOf } from "#domain/lists.ts";
  import { ordinal } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatNumber, resource } from "#web/platform/index.ts";
  import {
    Badge,
    Card,
    Disclosure,
    Empty,
    enterGoesOn,
    Notice,
    NumberField,
    startsHere,
  } from "#web/ui/index.ts";
  import Agreement from "./Agreement.svelte";

  /** Made afresh for each field of players, so a bust clears the stacks and the quote. */
  let { tournament, players }: { tournament: OpenTournament; players: EntryView[] } = $props();
  const { currency, chipsInPlay } = $derived(tournament.view);

  const stacks = $state(untrack(() => players.map((): number | null => null)));
  const heldBack = $state(
    untrack(() => range(1, Math.min(3, players.length - 1)).map((): number | null => null)),
  );
  let roundingUnit = $state(untrack(() => tournament.settings.payouts.roundingUnit));

  const isCounted = $derived(stacks.every((stack) => stack !== null && stack > 0));
  const gap = $derived(chipsInPlay - sumOf(stacks, (stack) => stack ?? 0));

  const offer = resource(async () => {
    void tournament.revision;
    const counted = stacks.map((stack) => stack ?? 0);
    const playFor = heldBack.slice(0, heldBack.findLastIndex(Boolean) + 1).map((amount) => amount ?? 0);
    const body = {
      stacks: players.map(({ id }, index) => ({ entryId: id, stack: counted[index] ?? 0 })),
      playFor,
      roundingUnit,
    };
    return isCounted
      ? {
          quote: await api.call("POST /tournaments/{id}/deal/quote", { id: tournament.id, body }),
          stacks: counted,
          playFor,
        }
      : null;
  });
</script>

<div class="columns" style:--column="400px">
  <Card title="Stacks">
    <div class="columns" style:--column="130px" {@attach enterGoesOn} {@attach startsHere}>
      {#each players as { id, name }, index (id)}
        <NumberField
          label={name}
          whenEmpty="Chips"
          isChips
          bind:value={() => stacks[index] ?? null, (stack) => (stacks[index] = stack)}
        />
      {/each}
    </div>
    <p class="row wrap" role="status">
      <span class="muted small grow">{formatNumber(chipsInPlay)} in play</span>
      <Badge tone={gap === 0 ? "success" : isCounted ? "warning" : "neutral"}>
        {gap === 0
          ? "All counted"
          : `${formatNumber(Math.abs(gap))} ${gap > 0 ? (isCounted ? "short" : "to count") : "over"}`}
      </Badge>
    </p>
    <Disclosure title="Rounding, and money to play for">
      <div class="columns" style:--column="130px">
        <NumberField label="Round to" {currency} bind:value={roundingUnit} />
        {#each heldBack as held, index (index)}
          <NumberField
            label="Left for {ordinal(index + 1)}"
            {currency}
            whenEmpty="None"
            bind:value={() => held, (amount) => (heldBack[index] = amount)}
          />
        {/each}
      </div>
    </Disclosure>
  </Card>
  {#if offer.error}
    <Notice
      tone="warning"
      title={offer.error.message
        .replace(/^playFor\.\d+:/, "Left to play for:")
        .replace(/^roundingUnit:/, "Round to:")}
    />
  {/if}
  {#if offer.data}
    <!-- Kept, so that amounts already agreed outlast a quote that fails. -->
    <div style:display={offer.error ? "none" : "contents"}>
      <Agreement {tournament} {players} offer={offer.data} isStale={offer.isLoading} />
    </div>
  {:else if !offer.error}
    <Card>
      <Empty
        icon={Handshake}
        title="Count every stack"
        detail="ICM, chip chop and even shares will show here side by side."
      />
    </Card>
  {/if}
</div>
