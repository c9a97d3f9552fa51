<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { goto } from "$app/navigation";
  import type { TournamentSummary } from "#contract/tournaments.ts";
  import { ExportButton } from "#web/features/exports/index.ts";
  import { api, can, formatDate, formatMoney, pagedResource, venue } from "#web/platform/index.ts";
  import {
    Badge,
    Button,
    Card,
    DataTable,
    Empty,
    Loaded,
    LoadMore,
    Page,
    SearchBox,
    type Column,
  } from "#web/ui/index.ts";
  import { current } from "./current.svelte.ts";
  import { repeatPath } from "./past-nights.ts";
  import PhaseBadge from "./PhaseBadge.svelte";
  import { phases } from "./phases.ts";

  let search = $state("");
  const list = pagedResource((cursor) => {
    void current.listed;
    return api.call("GET /tournaments", { query: { cursor, q: search } });
  });

  const isAbandoned = ({ stage, phase }: TournamentSummary): boolean =>
    stage === "imported" && phase !== "completed";
  const columns: Column<TournamentSummary>[] = [
    { label: "Name", value: (row) => row.name },
    {
      label: "Date",
      value: (row) => row.createdAt,
      text: (row) => formatDate(row.createdAt),
      isWideOnly: true,
    },
    { label: "Status", value: (row) => (isAbandoned(row) ? "Unfinished" : phases[row.phase].label) },
    { label: "Entries", value: (row) => row.entries, isFigure: true, isWideOnly: true },
    {
      label: "Pool",
      value: (row) => row.prizePool,
      text: (row) => formatMoney(row.prizePool, row.currency),
      isFigure: true,
    },
  ];

  function open({ id, stage }: TournamentSummary): Promise<void> {
    if (stage === "imported") return goto(`/tournaments/${id}`);
    current.choose(id);
    return goto("/");
  }
</script>

<Page title="Tournaments" back="/more">
  {#snippet actions()}
    {#if can("floor")}<ExportButton kind="venue" id="" name={venue.current.name} /><Button
        kind="primary"
        icon={Plus}
        href="/tournaments/new"
      >
        New
      </Button>{/if}
  {/snippet}
  <Card isFlush>
    <Loaded from={list}>
      {#snippet children({ items, nextCursor })}
        <DataTable
          label="Tournaments"
          rows={items}
          {columns}
          keyOf={(row) => row.id}
          onopen={open}
          actionsOf={can("floor")
            ? ({ id }) => [{ label: "Repeat", icon: Repeat, run: () => goto(repeatPath(id)) }]
            : undefined}
        >
          {#snippet filters()}<SearchBox label="Find a tournament" bind:value={search} />{/snippet}
          {#snippet cell(row, column, text)}
            {#if column.label === "Status" && isAbandoned(row)}<Badge tone="warning">{text}</Badge>
            {:else if column.label === "Status"}<PhaseBadge phase={row.phase} />{:else}{text}{/if}
            {#if column.label === "Name"}<div class="muted small narrow-only">
                {formatDate(row.createdAt)}
              </div>{/if}
          {/snippet}
          {#snippet empty()}<Empty
              icon={Trophy}
              title={search ? `Nothing matches “${search}”` : "No tournaments yet"}
              detail="Every night you run is kept here."
            >
              {#if can("admin") && !search}<Button href="/import">Import history</Button>{/if}
            </Empty>{/snippet}
        </DataTable>
        {#if nextCursor}<LoadMore isBusy={list.isLoading} onclick={list.loadMore} />{/if}
      {/snippet}
    </Loaded>
  </Card>
</Page>
