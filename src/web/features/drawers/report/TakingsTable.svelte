<script lang="ts">
  import type { NightSums, Takings } from "#contract/drawers.ts";
  import { formatMoney } from "#web/platform/index.ts";
  import { hasMoved, netOf } from "../words.ts";

  let { sums }: { sums: NightSums } = $props();
</script>

{#snippet row(label: string, amountOf: (flow: Takings["cash"]) => number, { cash, card }: Takings)}
  <th scope="row">{label}</th>
  {#each [amountOf(cash), amountOf(card), amountOf(cash) + amountOf(card)] as amount, index (index)}
    <td class={{ "wide-only": index === 2 }}>{formatMoney(amount, sums.currency)}</td>
  {/each}
{/snippet}

<table class="tabular">
  <thead class="muted small">
    <tr>
      <td></td><th scope="col">Cash</th><th scope="col">Card</th><th scope="col" class="wide-only">Both</th>
    </tr>
  </thead>
  <tbody>
    <tr>{@render row("Taken", (flow) => flow.taken, sums.takings)}</tr>
    <tr>{@render row("Refunded", (flow) => -flow.refunded, sums.takings)}</tr>
    <tr>{@render row("Paid out", (flow) => -flow.paidOut, sums.takings)}</tr>
    <tr class="total">{@render row("Net", netOf, sums.takings)}</tr>
    {#if hasMoved(sums.withNoDrawer)}<tr>
        {@render row("In no drawer", netOf, sums.withNoDrawer)}
      </tr>{/if}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 3px 0 3px var(--s4);
    font-weight: 500;
    text-align: right;
  }
  td {
    white-space: nowrap;
  }
  th[scope="row"] {
    padding-left: 0;
    color: var(--muted);
    font-weight: 400;
    text-align: left;
    overflow-wrap: normal;
  }
  .total th[scope="row"],
  .total td {
    padding-top: var(--s2);
    border-top: 1px solid var(--line);
    color: inherit;
    font-weight: 650;
  }
</style>
