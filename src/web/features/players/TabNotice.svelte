<script lang="ts">
  import HandCoins from "@lucide/svelte/icons/hand-coins";
  import type { TabView } from "#contract/sales.ts";
  import { PaySheet } from "#web/features/money/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, Notice, sheets } from "#web/ui/index.ts";

  let { tournament, account }: { tournament: OpenTournament; account: TabView } = $props();
  const isOwed = $derived(account.tab > 0);
</script>

{#snippet settle()}
  <Button kind="primary" onclick={() => sheets.open(PaySheet, { tournament, row: account })}>
    {isOwed ? "Pay" : "Collect"}
  </Button>
{/snippet}

<Notice
  tone={isOwed ? "success" : "warning"}
  icon={HandCoins}
  title="{isOwed ? 'The house owes' : 'Owes the house'} {tournament.money(Math.abs(account.tab))}"
  actions={can("cashier") ? settle : undefined}
/>
