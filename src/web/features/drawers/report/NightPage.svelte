<script lang="ts">
  import CalendarPlus from "@lucide/svelte/icons/calendar-plus";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Moon from "@lucide/svelte/icons/moon";
  import Printer from "@lucide/svelte/icons/printer";
  import { goto } from "$app/navigation";
  import { page } from "$app/state";
  import { MAX_REPORT_NIGHTS, nightsBetween } from "#domain/money/report-nights.ts";
  import { api, formatDate, formatTime, formatWeekday, live, venue } from "#web/platform/index.ts";
  import { Button, Card, Empty, Loaded, Page } from "#web/ui/index.ts";
  import { followMoney } from "../follow.svelte.ts";
  import { countsBlind } from "../words.ts";
  import NightSums from "./NightSums.svelte";

  const asked = (name: string): string | undefined => page.url.searchParams.get(name) ?? undefined;
  const report = followMoney(() =>
    api.call("GET /night-report", { query: { date: asked("date"), until: asked("until") } }),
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
    {#snippet children({ date, until, from, to, isTonight, previous, next, sums })}
      {const nights = $derived(nightsBetween(date, until))}
      <div class="stack printable">
        <div class="row">
          <div class="grow">
            <h2>{nights > 1 ? `${nights} nights from ` : ""}{formatWeekday(from)} {formatDate(from)}</h2>
            <p class="muted small">
              {venue.current.name} · {formatTime(from)} to
              {isTonight ? asOf : formatTime(to)}
              {#if nights > 1}on {formatDate(isTonight ? live.wallNowMs() : to)}{:else if !isTonight}next day{/if}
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
          <NightSums sums={each} isSeries={nights > 1} />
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
        {#if previous && nightsBetween(previous, until) <= MAX_REPORT_NIGHTS}
          <div class="row turn">
            <Button
              icon={CalendarPlus}
              onclick={() => goto(`/drawers/report?date=${previous}&until=${until}`)}
            >
              Add the night before
            </Button>
            <p class="muted small grow">For one report of a whole series.</p>
          </div>
        {/if}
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
