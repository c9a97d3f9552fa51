<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Moon from "@lucide/svelte/icons/moon";
  import Printer from "@lucide/svelte/icons/printer";
  import { goto } from "$app/navigation";
  import { page } from "$app/state";
  import { api, formatDate, formatTime, formatWeekday, live, venue } from "#web/platform/index.ts";
  import { Button, Card, Empty, Loaded, Page } from "#web/ui/index.ts";
  import { followMoney } from "../follow.svelte.ts";
  import { countsBlind } from "../words.ts";
  import NightSums from "./NightSums.svelte";

  const report = followMoney(() =>
    api.call("GET /night-report", { query: { date: page.url.searchParams.get("date") ?? undefined } }),
  );
  // A printed copy has to say how far into the night it reaches.
  const asOf = $derived(report.data && formatTime(live.wallNowMs()));
  const turnTo = (date: string | null): Promise<void> => goto(`/drawers/report?date=${date ?? ""}`);
</script>

<Page title="Night's report" back="/drawers">
  {#snippet actions()}
    <Button icon={Printer} disabled={!report.data?.sums.length} onclick={() => print()}>Print</Button>
  {/snippet}
  <Loaded from={report}>
    {#snippet children({ from, to, isTonight, previous, next, sums })}
      <div class="stack printable">
        <div class="row">
          <div class="grow">
            <h2>{formatWeekday(from)} {formatDate(from)}</h2>
            <p class="muted small">
              {venue.current.name} · {formatTime(from)} to {isTonight ? asOf : `${formatTime(to)} next day`}
            </p>
          </div>
          <div class="row turn">
            <Button
              icon={ChevronLeft}
              label="Earlier night"
              disabled={!previous}
              onclick={() => turnTo(previous)}
            />
            <Button icon={ChevronRight} label="Later night" disabled={!next} onclick={() => turnTo(next)} />
          </div>
        </div>
        {#each isTonight && countsBlind() ? [] : sums as each (each.currency.code)}
          {#if sums.length > 1}<h2>In {each.currency.code}</h2>{/if}
          <NightSums sums={each} />
        {:else}
          <Card>
            <Empty
              icon={Moon}
              title={!isTonight
                ? "No money moved that night"
                : countsBlind()
                  ? "Counts are blind, so tonight's report is for the floor"
                  : "No money has moved tonight"}
            />
          </Card>
        {/each}
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  h2 {
    font-size: var(--text-l);
  }
  @media print {
    .turn {
      display: none;
    }
  }
</style>
