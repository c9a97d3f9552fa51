<script lang="ts">
  import Package from "@lucide/svelte/icons/package";
  import { untrack } from "svelte";
  import { ExportButton } from "#web/features/exports/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Card, Empty, Facts, Loaded, Page } from "#web/ui/index.ts";
  import BagsByTable from "./bags/BagsByTable.svelte";
  import { followCount } from "./bags/follow.ts";
  import DayList from "./DayList.svelte";
  import { forwardRules, today } from "./days.ts";
  import StackList from "./StackList.svelte";
  import Bagging from "./steps/Bagging.svelte";
  import NextStep from "./steps/NextStep.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { id, name, format, entries, uniquePlayers, prizePool } = $derived(tournament.view);
  const { days } = $derived(format);
  const { overlay } = $derived(tournament.floor.money);
  const isBagging = $derived(days !== null && today(days).state === "bagging");
  const count = untrack(() => followCount(tournament));
  const chipsRow = (label: string, chips = 0): false | { label: string; value: string } =>
    chips > 0 && { label, value: formatNumber(chips) };
</script>

<Page title="Days and bags" back="/more">
  {#snippet actions()}
    {#if days}
      <ExportButton kind="days" {id} {name} first={isBagging || tournament.isOver ? "bags" : "byName"} />
    {/if}
  {/snippet}
  {#if days}
    <div class={["layout", { bagging: isBagging }]}>
      <div class="stack step">
        {#if isBagging}<Bagging {tournament} day={today(days)} count={count.data} />
        {:else}<NextStep {tournament} {days} />{/if}
      </div>
      <div class="stack days">
        <Card title="Days" isFlush><DayList {tournament} {days} items={days.items} /></Card>
        <Card title="All flights">
          <Facts
            rows={[
              { label: "Entries", value: formatNumber(entries) },
              { label: "Players", value: formatNumber(uniquePlayers) },
              chipsRow("Through", days.through),
              chipsRow("Chips going forward", days.chipsForward),
              chipsRow("Chips in bags given up", days.chipsForfeited),
              overlay > 0 && { label: "Overlay", value: tournament.money(overlay) },
              { label: "Prize pool", value: tournament.money(prizePool), isTotal: true },
            ]}
          />
          {#if tournament.settings.format.flights.count > 1}
            <p class="muted small">
              A player may bag in more than one flight. {forwardRules[days.stackForward]}
            </p>
          {/if}
        </Card>
      </div>
      <div class="stack list">
        {#if isBagging}
          <Loaded from={count}>
            {#snippet children(loaded)}{#if loaded}<BagsByTable {tournament} count={loaded} />{/if}{/snippet}
          </Loaded>
        {:else if !tournament.isOver}<StackList {tournament} {days} />{/if}
      </div>
    </div>
  {:else}
    <Card>
      <Empty
        icon={Package}
        title="This tournament is played in one day"
        detail="Flights, bags and a Day 2 come with the Multi-Flight template."
      />
    </Card>
  {/if}
</Page>

<style>
  .layout {
    display: flex;
    flex-direction: column;
    gap: var(--s3);
  }
  .layout > :not(:has(:global(*))) {
    display: none;
  }
  /* On a phone the sums come after the list, and while bagging so do the days. */
  .days {
    display: contents;
  }
  .days > :global(:last-child),
  .bagging .days > :global(*) {
    order: 1;
  }
  @media (min-width: 1000px) {
    .layout {
      display: grid;
      grid-template: "step days" auto "list days" 1fr / minmax(0, 1fr) 320px;
      align-items: start;
      row-gap: 0;
    }
    .step {
      grid-area: step;
      margin-bottom: var(--s3);
    }
    .list {
      grid-area: list;
    }
    .days {
      display: flex;
      grid-area: days;
    }
  }
</style>
