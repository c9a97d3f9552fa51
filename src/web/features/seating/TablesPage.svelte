<script lang="ts">
  import LayoutGrid from "@lucide/svelte/icons/layout-grid";
  import Network from "@lucide/svelte/icons/network";
  import Plus from "@lucide/svelte/icons/plus";
  import type { EntryView } from "#contract/entries.ts";
  import { BalancePanel, breakTable } from "#web/features/balancing/index.ts";
  import { ColorUpNotice } from "#web/features/chips/index.ts";
  import { ExportButton } from "#web/features/exports/index.ts";
  import { isBetweenDays, type OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card, Empty, Loaded, Page, sheets, type Action } from "#web/ui/index.ts";
  import AlternateNotice from "./AlternateNotice.svelte";
  import { openTable } from "./moves.ts";
  import FloorPlan from "./plan/FloorPlan.svelte";
  import { seatedTables, type SeatedTable } from "./seated.ts";
  import TableSheet from "./TableSheet.svelte";

  interface Props {
    tournament: OpenTournament;
    /** What other features, which themselves build on seating, can do with a seated player. */
    playerActions: (entry: EntryView) => Action[];
  }

  let { tournament, playerActions }: Props = $props();
  const tables = $derived(seatedTables(tournament));

  const { rounds } = $derived(tournament.view.format);
  const whyNone = $derived.by(() => {
    if (rounds) return "Tables and seats come with the draw.";
    return isBetweenDays(tournament)
      ? "The chips are bagged until the next day."
      : "Players draw their seats as they buy in.";
  });

  function openSheet(opened: SeatedTable): void {
    sheets.open(TableSheet, { tournament, opened, onbreak: (table) => breakTable(tournament, table) });
  }
</script>

<Page title="Tables">
  {#snippet actions()}
    <ExportButton kind="tournament" id={tournament.id} name={tournament.view.name} first="seating" />
    {#if rounds}<Button icon={Network} href="/rounds">Rounds</Button>
    {:else if tournament.canRun && !isBetweenDays(tournament)}<Button
        icon={Plus}
        onclick={() => openTable(tournament)}
      >
        Open a table
      </Button>{/if}
  {/snippet}
  <AlternateNotice {tournament} />
  <BalancePanel {tournament} />
  <ColorUpNotice {tournament} />
  <Loaded from={tournament.tables}>
    <Loaded from={tournament.entries}>
      {#if tables.length === 0 || rounds?.current === 0}
        <Card>
          <Empty
            icon={LayoutGrid}
            title={rounds ? "Nobody is seated yet" : "No table is open"}
            detail={whyNone}
          />
        </Card>
      {:else}
        <FloorPlan {tournament} {tables} {playerActions} onopen={openSheet} />
      {/if}
    </Loaded>
  </Loaded>
</Page>
