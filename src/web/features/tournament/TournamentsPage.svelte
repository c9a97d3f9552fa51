<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { goto } from "$app/navigation";
  import type { TournamentSummary } from "#contract/tournaments.ts";
  import { api, can, formatDate, formatMoney, pagedResource } from "#web/platform/index.ts";
  import { Button, Card, DataTable, Empty, Loaded, LoadMore, Page, type Column } from "#web/ui/index.ts";
  import { current } from "./current.svelte.ts";
  import { repeatPath } from "./past-nights.ts";
  import PhaseBadge from "./PhaseBadge.svelte";
  import { phases } from "./phases.ts";

  const list = pagedResource((cursor) => {
    void current.listed;
    return api.call("GET /tournaments", { query: { cursor } });
  });

  const columns: Column<TournamentSummary>[] = [
    { label: "Name", value: (row) => row.name },
    {
      label: "Date",
      value: (row) => row.createdAt,
      text: (row) => formatDate(row.createdAt),
      isWideOnly: true,
    },
    { label: "Status", value: (row) => phases[row.phase].label },
    { label: "Entries", value: (row) => row.entries, isFigure: true, isWideOnly: true },
    {
      label: "Pool",
      value: (row) => row.prizePool,
      text: (row) => formatMoney(row.prizePool, row.currency),
      isFigure: true,
    },
  ];

  function open({ id }: TournamentSummary): Promise<void> {
    current.choose(id);
    return goto("/");
  }
</script>

<Page title="Tournaments" back="/more">
  {#snippet actions()}
    {#if can("floor")}<Button kind="primary" icon={Plus} href="/tournaments/new">New</Button>{/if}
  {/snippet}
  <Card isFlush>
    <Loaded from={list}>
      {#snippet children({ items, nextCursor })}
        <DataTable
          label="Tournaments"
          rows={items}
          {columns}
          keyOf={(row) => row.id}
          searchLabel="Find a tournament"
          onopen={open}
          actionsOf={can("floor")
            ? ({ id }) => [{ label: "Repeat", icon: Repeat, run: () => goto(repeatPath(id)) }]
            : undefined}
        >
          {#snippet cell(row, column, text)}
            {#if column.label === "Status"}<PhaseBadge phase={row.phase} />{:else}{text}{/if}
            {#if column.label === "Name"}<div class="muted small narrow-only">
                {formatDate(row.createdAt)}
              </div>{/if}
          {/snippet}
          {#snippet empty()}<Empty
              icon={Trophy}
              title="No tournaments yet"
              detail="Every night you run is kept here."
            />{/snippet}
        </DataTable>
        {#if nextCursor}<LoadMore isBusy={list.isLoading} onclick={list.loadMore} />{/if}
      {/snippet}
    </Loaded>
  </Card>
</Page>
