<script lang="ts">
  import CirclePlus from "@lucide/svelte/icons/circle-plus";
  import DoorClosed from "@lucide/svelte/icons/door-closed";
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Repeat from "@lucide/svelte/icons/repeat";
  import type { Component } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { can, formatNumber } from "#web/platform/index.ts";
  import { Button, ListRow, sheets } from "#web/ui/index.ts";
  import AddOnSheet from "./AddOnSheet.svelte";
  import BuyInSheet from "./BuyInSheet.svelte";
  import { areFlightsOver, isDayClosed, whyNoEntry, whyStopped } from "./format.ts";
  import RebuySheet from "./RebuySheet.svelte";
  import { closeEntries, playUntilClose, reopenEntries } from "./registration.ts";
  import type { TopUpKind } from "./top-ups.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { registration, rebuys, addOns, hasDeal } = $derived(tournament.view);
  const { isOpen } = $derived(registration);
  const obstacle = $derived(whyNoEntry(tournament));
  const isStopped = $derived(whyStopped(tournament) !== undefined);
  const isSoldOut = $derived(
    isOpen && !tournament.isPlaying && tournament.view.format.sitAndGo?.seatsLeft === 0,
  );
  const closing = $derived.by(() => {
    if (isSoldOut) return "Entries close at the start";
    const { sitAndGo, rounds } = tournament.view.format;
    if ((sitAndGo ?? rounds) && !tournament.isPlaying) return `Until the ${rounds ? "draw" : "start"}`;
    const left = playUntilClose(tournament);
    return left
      ? `For another ${left} of play`
      : `Until ${tournament.canRun ? "you close" : "the floor closes"} them`;
  });

  const addOnState = $derived.by(() => {
    if (isDayClosed(tournament)) return "are closed";
    if (addOns.isOpen) return "are open";
    const { levels, addOn } = tournament.settings;
    const levelsPlayed = levels
      .slice(0, tournament.clock.position)
      .filter(({ levelType }) => levelType === "round").length;
    return !hasDeal && levelsPlayed < (addOn.afterLevel ?? 0)
      ? `open after level ${addOn.afterLevel}`
      : "are closed";
  });

  function termsOf(kind: TopUpKind, sold: number): string {
    const { amount, chips } = tournament.settings[kind];
    return `${tournament.money(amount)} for ${formatNumber(chips)} chips · ${formatNumber(sold)} sold`;
  }
</script>

{#snippet override(what: string, sheet: Component<{ tournament: OpenTournament }>)}
  {#if can("admin") && !hasDeal && !isStopped}
    <Button
      kind="ghost"
      icon={KeyRound}
      label="Sell {what} with an override"
      onclick={() => sheets.open(sheet, { tournament })}
    />
  {/if}
{/snippet}

<ListRow
  icon={isOpen && !isSoldOut ? DoorOpen : DoorClosed}
  title={isSoldOut ? "Every seat is sold" : isOpen ? "Entries are open" : "Entries are closed"}
  detail={isOpen ? closing : obstacle}
>
  <div class="row buttons">
    {#if !isOpen && !obstacle}{@render override("an entry", BuyInSheet)}{/if}
    {#if tournament.canRun && !obstacle}
      <Button
        label="{isOpen ? 'Close' : 'Reopen'} entries"
        onclick={() => (isOpen ? closeEntries : reopenEntries)(tournament)}
      >
        {isOpen ? "Close" : "Reopen"}
      </Button>
    {/if}
  </div>
</ListRow>
{#if rebuys.isOffered}
  <ListRow
    icon={Repeat}
    title="Rebuys {rebuys.isOpen ? 'are open' : tournament.isPlaying ? 'are closed' : 'open at the start'}"
    detail={termsOf("rebuy", rebuys.sold)}
  >
    {#if !rebuys.isOpen && tournament.isPlaying && !areFlightsOver(tournament)}
      {@render override("a rebuy", RebuySheet)}
    {:else if rebuys.isOpen && !isOpen && tournament.canRun}
      <Button label="Close rebuys" onclick={() => closeEntries(tournament)}>Close</Button>
    {/if}
  </ListRow>
{/if}
{#if addOns.isOffered}
  <ListRow icon={CirclePlus} title="Add-ons {addOnState}" detail={termsOf("addOn", addOns.sold)}>
    {#if !addOns.isOpen}{@render override("an add-on", AddOnSheet)}{/if}
  </ListRow>
{/if}

<style>
  /* Leaves the title its room at 360 px. */
  .buttons {
    flex: none;
    gap: 0;
    margin-left: calc(-1 * var(--s3));
  }
</style>
