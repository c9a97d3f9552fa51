<script lang="ts">
  import Blocks from "@lucide/svelte/icons/blocks";
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import Gauge from "@lucide/svelte/icons/gauge";
  import Repeat from "@lucide/svelte/icons/repeat";
  import ScrollText from "@lucide/svelte/icons/scroll-text";
  import { goto } from "$app/navigation";
  import { hasPlayed } from "#domain/history/record.ts";
  import { ExportButton } from "#web/features/exports/index.ts";
  import { NightSeasons } from "#web/features/leagues/index.ts";
  import { NightSeries } from "#web/features/series/index.ts";
  import { SaveAsTemplateSheet } from "#web/features/setup/index.ts";
  import { current, repeatPath } from "#web/features/tournament/index.ts";
  import { api, can, formatDateTime, formatMoney, formatNumber, resource } from "#web/platform/index.ts";
  import { Badge, Card, ListRow, Loaded, Notice, Page, sheets, Stats } from "#web/ui/index.ts";
  import Log from "./Log.svelte";
  import Results from "./Results.svelte";
  import SourceCard from "./SourceCard.svelte";

  let { id }: { id: string } = $props();
  const loaded = resource(() => api.call("GET /tournaments/{id}/record", { id }));
  const name = $derived(loaded.data?.record.name ?? "Night");

  function openInConsole(): Promise<void> {
    current.choose(id);
    return goto("/");
  }
</script>

<Page title={name} back="/tournaments">
  {#snippet actions()}<ExportButton kind="tournament" {id} {name} />{/snippet}
  <Loaded from={loaded}>
    {#snippet children(story)}
      {const { record, source, problem } = $derived(story)}
      {const bought = $derived(record.players.flatMap(({ purchases }) => purchases.map(({ kind }) => kind)))}
      <p class="muted small">
        {#if record.state !== "finished"}<Badge tone="warning">
            {record.state === "unfinished" ? "Unfinished" : "Not started"}
          </Badge>{/if}
        {[
          record.startedAt && formatDateTime(record.startedAt, record.timeZone),
          record.settings.gameType,
          record.hasDeal && "with a deal",
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {#if problem}<Notice tone="danger" icon={CircleAlert} title="Its formula fails, so it gave no points">
          {problem} Add it to a season to score it with another.
        </Notice>{/if}
      <div class="layout">
        <div class="stack">
          <Stats
            items={[
              { label: "Players", value: formatNumber(record.players.filter(hasPlayed).length) },
              {
                label: "Bought back",
                value: formatNumber(bought.filter((kind) => kind === "rebuy" || kind === "reentry").length),
              },
              { label: "Add-ons", value: formatNumber(bought.filter((kind) => kind === "addOn").length) },
              { label: "Prize pool", value: formatMoney(record.pool.prizePool, record.currency) },
            ]}
          />
          <Results {story} />
        </div>
        <div class="stack">
          <NightSeasons {id} />
          <NightSeries {id} />
          {#if source}<SourceCard {source} />{/if}
          <Card isFlush>
            {#if !source}<ListRow icon={Gauge} title="Open in the console" onclick={openInConsole} />{/if}
            {#if can("floor")}<ListRow icon={Repeat} title="Run another like it" href={repeatPath(id)} />{/if}
            {#if can("admin")}<ListRow
                icon={Blocks}
                title="Save as a template"
                onclick={() => sheets.open(SaveAsTemplateSheet, { id, name })}
              />{/if}
            <ListRow
              icon={ScrollText}
              title="All that happened"
              opens
              onclick={() => sheets.open(Log, { id, timeZone: record.timeZone })}
            />
          </Card>
        </div>
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--s3);
  }
  @media (min-width: 1200px) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 320px;
    }
  }
</style>
