<script lang="ts">
  import { goto } from "$app/navigation";
  import { page } from "$app/state";
  import { DrawerRow } from "#web/features/drawers/index.ts";
  import { ReceiptsCard } from "#web/features/receipts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Card, Page, Segmented } from "#web/ui/index.ts";
  import MoneyCard from "./MoneyCard.svelte";
  import PayoutsCard from "./PayoutsCard.svelte";
  import SidePrizesCard from "./SidePrizesCard.svelte";
  import TabsCard from "./TabsCard.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();

  const parts = [
    { value: "pool", label: "Prize pool" },
    { value: "tabs", label: "Pay out" },
    { value: "receipts", label: "Receipts" },
  ];
  const shown = $derived(
    parts.find(({ value }) => value === page.url.searchParams.get("show"))?.value ?? "pool",
  );
</script>

<Page title="Financials">
  <Segmented
    label="Show"
    options={parts}
    bind:value={() => shown, (part) => goto(`?show=${part}`, { replaceState: true, keepFocus: true })}
  />
  {#if shown === "tabs"}
    <TabsCard {tournament} />
  {:else if shown === "receipts"}
    <ReceiptsCard {tournament} />
  {:else}
    <div class="columns">
      <div class="stack">
        <MoneyCard {tournament} isItemised />
        {#if can("cashier")}<Card isFlush><DrawerRow /></Card>{/if}
        {#if tournament.settings.pool.sidePrizes.length > 0}<SidePrizesCard {tournament} />{/if}
      </div>
      <PayoutsCard {tournament} />
    </div>
  {/if}
</Page>
