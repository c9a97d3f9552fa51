<script lang="ts">
  import Package from "@lucide/svelte/icons/package";
  import { untrack } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import { groupBy } from "#domain/lists.ts";
  import { seatText } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber, resource } from "#web/platform/index.ts";
  import { Card, DataTable, Empty, Loaded, Segmented, sheets, type Column } from "#web/ui/index.ts";
  import { loadBags } from "./bags/bags.ts";
  import CorrectSheet from "./bags/CorrectSheet.svelte";
  import { forwardFirst } from "./bags/forward.ts";
  import GivenUp from "./bags/GivenUp.svelte";
  import { daysCarried, today, type Days } from "./days.ts";

  /** Who is through and with what; once the day is drawn, where they sit. */
  let { tournament, days }: { tournament: OpenTournament; days: Days } = $props();
  const { label, isFlight, state: stage } = $derived(today(days));
  const isDrawn = $derived(!isFlight && stage !== "closed");
  const title = $derived(isDrawn ? `Seats of Day ${label}` : "Through");

  const carried = resource(async () => {
    void tournament.revision;
    const counts = await Promise.all(
      untrack(() => daysCarried(days)).map((day) => loadBags(tournament, day.label)),
    );
    return groupBy(
      counts.flatMap(({ bags }) => bags),
      ({ playerId }) => playerId,
    );
  });

  const alphabet = new Intl.Collator(undefined, { numeric: true });
  const orders = {
    name: (a: EntryView, b: EntryView) => alphabet.compare(a.name, b.name),
    table: (a: EntryView, b: EntryView) => alphabet.compare(seatText(a), seatText(b)),
    chips: (a: EntryView, b: EntryView) => (b.count?.stack ?? 0) - (a.count?.stack ?? 0),
  };
  let order = $state<keyof typeof orders>("name");
  const rows = $derived(
    (tournament.entries.data ?? [])
      .filter(({ status }) => status === (isDrawn ? "active" : "unseated"))
      .sort(orders[order]),
  );

  const seatColumn: Column<EntryView> = {
    label: "Seat",
    value: seatText,
    text: ({ tableName, seat }) => `${tableName ?? ""} · ${seat?.number ?? ""}`,
  };
  const columns: Column<EntryView>[] = $derived([
    { label: "Player", value: ({ name }) => name },
    ...(isDrawn ? [seatColumn] : []),
    {
      label: "From",
      value: ({ playerId }) => (carried.data?.get(playerId) ?? []).map(({ day }) => day).join(", "),
      isWideOnly: isDrawn,
    },
    {
      label: "Chips",
      value: ({ count }) => count?.stack ?? null,
      text: ({ count }) => (count ? formatNumber(count.stack) : ""),
      isFigure: true,
    },
  ]);

  function correct({ playerId }: EntryView): void {
    const bags = carried.data?.get(playerId);
    if (bags) sheets.open(CorrectSheet, { tournament, bags: forwardFirst(bags, days.stackForward) });
  }
</script>

{#if !isDrawn && days.stackForward !== "sum"}
  <GivenUp
    players={[...(carried.data?.values() ?? [])].map((bags) => forwardFirst(bags, days.stackForward))}
  />
{/if}
<Card {title} isFlush>
  <Loaded from={carried}>
    <DataTable
      label={title}
      {rows}
      {columns}
      keyOf={({ id }) => id}
      searchLabel={rows.length > 0 ? "Find a player" : undefined}
      filters={rows.length > 0 ? orderChoice : undefined}
      onopen={tournament.canRun ? correct : undefined}
    >
      {#snippet cell(_, column, text)}<span class={{ seat: column === seatColumn }}>{text}</span>{/snippet}
      {#snippet empty()}
        <Empty
          icon={Package}
          title="Nobody is through yet"
          detail="Stacks show here as each flight closes."
        />
      {/snippet}
    </DataTable>
  </Loaded>
</Card>

{#snippet orderChoice()}
  <Segmented
    label="Order"
    options={(["name", "table", "chips"] as const)
      .filter((value) => isDrawn || value !== "table")
      .map((value) => ({ value, label: `By ${value}` }))}
    bind:value={order}
  />
{/snippet}

<style>
  .seat {
    white-space: nowrap;
  }
</style>
