<script lang="ts">
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import type { HandView } from "#contract/bounties.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, Card, DataTable, Empty, Loaded, sheets, type Column } from "#web/ui/index.ts";
  import ChainSheet from "./ChainSheet.svelte";
  import type { Hunter } from "./hunters.ts";

  const SEARCH_FROM = 10;

  let { tournament, hunters, hands }: { tournament: OpenTournament; hunters: Hunter[]; hands: HandView[] } =
    $props();
  const hasBounties = $derived(tournament.floor.money.bounties > 0);
  const rows = $derived(hasBounties ? hunters : hunters.filter(({ knockouts }) => knockouts > 0));

  const amounts = (label: string, value: (row: Hunter) => number): Column<Hunter> => ({
    label,
    value,
    text: (row) => (value(row) === 0 ? "–" : tournament.money(value(row))),
    isFigure: true,
  });
  const columns = $derived<Column<Hunter>[]>([
    { label: "Player", value: ({ name }) => name },
    { label: "KO", value: ({ knockouts }) => knockouts, isFigure: true },
    ...(hunters.some(({ head }) => head > 0) ? [amounts("Head", ({ head }) => head)] : []),
    ...(hasBounties ? [amounts("Won", ({ won }) => won)] : []),
  ]);
</script>

<Card title={hasBounties ? "Bounties" : "Most knockouts"} isFlush>
  <Loaded from={tournament.entries}>
    <DataTable
      label="Knockouts by player"
      {rows}
      {columns}
      keyOf={({ playerId }) => playerId}
      searchLabel={rows.length >= SEARCH_FROM ? "Find a player" : undefined}
      onopen={(first) => sheets.open(ChainSheet, { tournament, hunters, hands, first })}
    >
      {#snippet cell(row, { label }, text)}
        {text}
        {#if label === "Player" && !row.isIn && !tournament.isOver}<Badge>Out</Badge>{/if}
      {/snippet}
      {#snippet empty()}<Empty icon={Crosshair} title="Nobody has a knockout yet" />{/snippet}
    </DataTable>
  </Loaded>
</Card>
