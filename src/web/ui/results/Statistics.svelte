<script lang="ts">
  import type { StatisticsView } from "#contract/profiles.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { formatMoney, formatNumber } from "#web/platform/format.ts";
  import { Card, Stats } from "../index.ts";
  import NetChart from "./NetChart.svelte";
  import { netTone, percent, signedMoney } from "./words.ts";

  let { record }: { record: StatisticsView } = $props();
  const { played, wins, cashes, finalTables, inTheMoneyRate, bestPlace, averagePlace, knockouts, money } =
    $derived(record);
</script>

<Stats
  items={[
    { label: "Played", value: formatNumber(played) },
    { label: "Wins", value: formatNumber(wins) },
    { label: "In the money", value: formatNumber(cashes), note: percent(inTheMoneyRate ?? 0) },
    { label: "Final tables", value: formatNumber(finalTables) },
    {
      label: "Best finish",
      value: bestPlace === null ? "–" : ordinal(bestPlace),
      note:
        averagePlace === null ? undefined : `avg ${formatNumber(averagePlace, { maximumFractionDigits: 1 })}`,
    },
    { label: "Knockouts", value: formatNumber(knockouts) },
  ]}
/>
{#each money as { currency, played, spent, won, net, roi, trend } (currency)}
  <Card title={money.length > 1 ? `Net in ${currency.code}` : "Net"}>
    <div class="row wrap sums">
      <p class="figure toned net" data-tone={netTone(net)}>{signedMoney(net, currency)}</p>
      <p class="muted small">
        Won {formatMoney(won, currency)} and spent {formatMoney(spent, currency)} in {counted(
          played,
          "tournament",
        )}{roi === null ? "" : `: a return of ${percent(roi)}`}
      </p>
    </div>
    {#if trend.length > 1}<NetChart {trend} {currency} isWhole={trend.length === played} />{/if}
  </Card>
{/each}

<style>
  .sums {
    align-items: baseline;
    gap: 0 var(--s3);
  }
  .net {
    font-size: 1.75rem;
    font-weight: 650;
  }
</style>
