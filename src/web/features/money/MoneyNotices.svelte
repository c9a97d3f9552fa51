<script lang="ts">
  import HandCoins from "@lucide/svelte/icons/hand-coins";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import { poolPartOf, type Price } from "#domain/structures/price.ts";
  import { counted, listed } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { hasFlightsLeft } from "./field.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { overlay, owedToPlayers, owedByPlayers } = $derived(tournament.floor.money);
  const { guarantee, registration, entries } = $derived(tournament.view);
  const perEntry = $derived(poolPartOf(tournament.settings.buyIn as Price));
  const debtors = $derived.by(() => {
    const owing = (tournament.entries.data ?? []).filter(({ isPlacing, tab }) => isPlacing && tab < 0);
    const named = owing.slice(0, 3).map(({ name, tab }) => `${name} ${tournament.money(-tab)}`);
    return listed(owing.length > 3 ? [...named, `${owing.length - 3} more`] : named);
  });
</script>

{#if overlay > 0 && registration.isOpen && entries > 0}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title="{tournament.money(overlay)} short of the {tournament.money(guarantee)} guarantee"
  >
    The house pays {hasFlightsLeft(tournament) ? "what is missing after the last flight" : "the overlay"}.
    {#if perEntry > 0}It takes {counted(Math.ceil(overlay / perEntry), "more entry", "more entries")} to cover it.{/if}
  </Notice>
{/if}
<!-- The cage pays while play goes on; the floor has other things to see. -->
{#if tournament.isPlaying ? !can("floor") && can("cashier") && owedToPlayers > 0 : owedToPlayers + owedByPlayers > 0}
  <Notice
    icon={HandCoins}
    title={owedToPlayers > 0
      ? `${tournament.money(owedToPlayers)} is still to be paid out`
      : `Players still owe ${tournament.money(owedByPlayers)}`}
  >
    {#if owedToPlayers === 0 && !tournament.view.isCountsOnly}{debtors}{/if}
    {#snippet actions()}
      {#if can("cashier")}<Button kind="primary" tone="info" href="/financials?show=tabs">
          {owedToPlayers > 0 ? "Pay out" : "Collect"}
        </Button>{/if}
    {/snippet}
  </Notice>
{/if}
