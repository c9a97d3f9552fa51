<script lang="ts">
  import type { NightSums } from "#contract/drawers.ts";
  import { sumOf } from "#domain/lists.ts";
  import { counted, rakeLabel } from "#domain/words.ts";
  import { formatMoney } from "#web/platform/index.ts";
  import { Card, Facts, Stats } from "#web/ui/index.ts";
  import { overShortWords } from "../words.ts";
  import DrawerCounts from "./DrawerCounts.svelte";
  import TakingsTable from "./TakingsTable.svelte";

  let { sums, isSeries }: { sums: NightSums; isSeries: boolean } = $props();
  const { currency, takings, won } = $derived(sums);
  const row = (
    label: string,
    amount: number,
    isTotal = false,
  ): { label: string; value: string; isTotal: boolean } => ({
    label,
    value: formatMoney(amount, currency),
    isTotal,
  });
  const unlessZero = (label: string, amount: number): false | ReturnType<typeof row> =>
    amount !== 0 && row(label, amount);
  const took = $derived(sumOf([takings.cash, takings.card], (flow) => flow.taken - flow.refunded));
  const rake = $derived(sumOf(sums.rake, (split) => split.amount));

  const verdict = $derived.by(() => {
    const counts = sums.drawers.flatMap((drawer) => drawer.counts);
    const open = sums.drawers.filter(({ isOpen }) => isOpen).length;
    const note = open > 0 ? `${open} open` : undefined;
    if (counts.length === 0) return { value: sums.drawers.length > 0 ? "Not counted" : "None" };
    // One over and another short must not read as a clean night.
    if (sums.overShort === 0 && counts.some(({ overShort }) => overShort !== 0))
      return { value: "Evens out", note };
    return { value: overShortWords(sums.overShort, currency), note };
  });
</script>

<Stats
  items={[
    { ...row("Took", took), note: "cash and card" },
    row("Rake", rake),
    row("Still to pay", sums.owedToPlayers),
    { label: "Drawers", ...verdict },
  ]}
/>
<div class="sections">
  <Card title="Across the desk"><TakingsTable {sums} /></Card>
  {#if sums.tickets.issued + sums.tickets.taken > 0}
    <Card title="Tickets">
      <Facts
        rows={[row("Given as prizes", sums.tickets.issued), row("Taken for buy-ins", sums.tickets.taken)]}
      />
      <p class="muted small">They count in the prizes and sales, but are in no drawer.</p>
    </Card>
  {/if}
  {#if sums.drawers.length > 0}<Card title="Drawers"><DrawerCounts {sums} {isSeries} /></Card>{/if}
  {#if sums.tournaments.length > 0}
    <Card title="Money in">
      <Facts
        rows={[
          ...sums.tournaments.map(({ name, entries, sales }) =>
            row(`${name}, ${counted(entries, "entry", "entries")}`, sales),
          ),
          unlessZero("Added by the house", sums.houseMoney),
          unlessZero("Overlay", sums.overlay),
          row("Total in", sums.sales - sums.refunds + sums.houseMoney + sums.overlay, true),
        ]}
      />
      {#if sums.refunds > 0}<p class="muted small">
          After {formatMoney(sums.refunds, currency)} of refunds.
        </p>{/if}
    </Card>
    <Card title="Where it goes">
      <Facts
        rows={[
          row("Prize pool", sums.prizePool),
          unlessZero("Side prizes", sums.sidePrizes),
          unlessZero("Bounties", sums.bounties),
          ...sums.rake.map(({ category, amount }) => row(`Rake: ${rakeLabel(category)}`, amount)),
          row("Total out", sums.prizePool + sums.sidePrizes + sums.bounties + rake, true),
        ]}
      />
    </Card>
    <Card title="Owed and paid">
      <Facts
        rows={[
          row("Prizes won", won.prizes),
          unlessZero("Side prizes won", won.sidePrizes),
          unlessZero("Bounties won", won.bounties),
          row("Paid to players", -sums.paidOut),
          unlessZero("Paid in tickets", -sums.tickets.issued),
          unlessZero("Set against debts", -sums.setAgainstDebts),
          unlessZero("Credits and overpayments", sums.overpaid),
          row("Still to pay", sums.owedToPlayers, true),
          row("Players' debts", sums.owedByPlayers),
        ]}
      />
    </Card>
  {/if}
</div>

<style>
  .sections {
    margin-bottom: calc(-1 * var(--s3));
    columns: 320px 2;
    column-gap: var(--s3);
  }
  .sections > :global(*) {
    margin-bottom: var(--s3);
    break-inside: avoid;
  }
</style>
