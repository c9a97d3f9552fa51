<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { ClosingCard } from "#web/features/drawers/index.ts";
  import { ReopenButton } from "#web/features/knockouts/index.ts";
  import { NightSeasons } from "#web/features/leagues/index.ts";
  import { DueNotices } from "#web/features/lobby/index.ts";
  import { MoneyNotices } from "#web/features/money/index.ts";
  import { NightSeries } from "#web/features/series/index.ts";
  import { SatellitePanel } from "#web/features/tickets/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Button } from "#web/ui/index.ts";
  import BackupRow from "./BackupRow.svelte";
  import WinnerCard from "./WinnerCard.svelte";

  /** The end of the night, in the order that it is done. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const { podium, format, isCountsOnly } = $derived(tournament.view);
  // Those who win seats are tied, and the satellite's own panel names them.
  const hasSeats = $derived(podium.length > 0 && Boolean(format.satellite?.seats));
</script>

<!-- Paying out comes first: lower down, the last toast's Undo would lie over its button. -->
<MoneyNotices {tournament} />
{#if format.satellite}<SatellitePanel {tournament} />{/if}
{#if !hasSeats}<WinnerCard {tournament} />{/if}
{#if can("cashier")}<ClosingCard>
    {#if can("admin")}<BackupRow />{/if}
  </ClosingCard>{/if}
<NightSeasons id={tournament.id} />
{#if !isCountsOnly}<NightSeries id={tournament.id} />{/if}
<div class="row wrap">
  {#if podium[0] && !isCountsOnly}<Button isWide href="/players">All results</Button>{/if}
  {#if can("floor")}<Button isWide icon={Plus} href="/tournaments/new">New tournament</Button>{/if}
  <ReopenButton {tournament} isWide />
</div>
<DueNotices />
