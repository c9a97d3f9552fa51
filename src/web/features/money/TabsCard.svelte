<script lang="ts">
  import HandCoins from "@lucide/svelte/icons/hand-coins";
  import { untrack } from "svelte";
  import type { TabView } from "#contract/sales.ts";
  import { ordinal } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Badge, Card, DataTable, Empty, Loaded, sheets, Stats, type Column } from "#web/ui/index.ts";
  import { notesInWords } from "./notes.ts";
  import PaySheet from "./PaySheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const tabs = untrack(() => tournament).follow(async () =>
    (await api.all("GET /tournaments/{id}/tabs", { id: tournament.id })).map((row) =>
      tournament.view.isCountsOnly && row.place !== null
        ? { ...row, name: `${ordinal(row.place)} place` }
        : row,
    ),
  );
  const { owedToPlayers, owedByPlayers } = $derived(tournament.floor.money);
  const notes = $derived(
    notesInWords(
      tournament,
      (tabs.data ?? []).map(({ tab }) => Math.max(0, tab)),
    ),
  );

  const figure = (label: string, value: (row: TabView) => number): Column<TabView> => ({
    label,
    value,
    text: (row) => (value(row) === 0 ? "" : tournament.money(value(row))),
    isFigure: true,
    isWideOnly: true,
  });
  const columns: Column<TabView>[] = [
    { label: "Player", value: (row) => row.name },
    {
      label: "Place",
      value: (row) => row.place,
      text: (row) => (row.place === null ? "" : ordinal(row.place)),
      isWideOnly: untrack(() => tournament.view.isCountsOnly),
    },
    figure("Prize", (row) => row.prize + row.sidePrizes),
    figure("Bounties", (row) => row.bountyWon),
    ...(untrack(() => tournament.view.format.satellite) ? [figure("Ticket", (row) => row.ticketValue)] : []),
    figure("Paid", (row) => row.paidOut),
    { label: "Balance", value: (row) => row.tab, isFigure: true },
  ];

  function open(row: TabView): void {
    if (row.tab !== 0 && can("cashier")) sheets.open(PaySheet, { tournament, row });
  }
</script>

<Stats
  items={[
    { label: "Still to pay out", value: tournament.money(owedToPlayers) },
    { label: "Players owe", value: tournament.money(owedByPlayers) },
  ]}
/>
<Card isFlush>
  <Loaded from={tabs}>
    {#snippet children(rows)}
      <DataTable
        label="Owed and paid"
        {rows}
        {columns}
        keyOf={(row) => row.playerId}
        searchLabel={rows.length > 10 ? "Find a player" : undefined}
        onopen={open}
      >
        {#snippet cell(row, column, text)}
          {#if column.label !== "Balance"}{text}
          {:else if row.tab === 0}<Badge>{row.ticketValue > 0 ? "Ticket" : "Settled"}</Badge>
          {:else}<Badge tone={row.tab > 0 ? "success" : "warning"}>
              {row.tab > 0 ? "Pay" : "Owes"}
              {tournament.money(Math.abs(row.tab))}
            </Badge>{/if}
        {/snippet}
        {#snippet empty()}<Empty
            icon={HandCoins}
            title="Nothing is owed"
            detail="Prizes, bounties and unpaid sales show here, until they are settled."
          />{/snippet}
      </DataTable>
    {/snippet}
  </Loaded>
</Card>
{#if notes}<Card title="Notes needed"><p class="tabular">{notes}</p></Card>{/if}
