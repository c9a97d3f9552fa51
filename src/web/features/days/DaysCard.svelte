<script lang="ts">
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Card, ListRow } from "#web/ui/index.ts";
  import DayList from "./DayList.svelte";
  import { today } from "./days.ts";

  const MOST_ROWS = 4;

  let { tournament }: { tournament: OpenTournament } = $props();
  const { days } = $derived(tournament.view.format);
  const { entries, uniquePlayers, registration } = $derived(tournament.view);
  const { overlay } = $derived(tournament.floor.money);
  const isBrief = $derived(days && (today(days).state === "playing" || days.items.length > MOST_ROWS));
</script>

{#if days}
  <Card title={days.through > 0 ? `Days · ${formatNumber(days.through)} through` : "Days"} isFlush>
    {#snippet actions()}<Button kind="ghost" href="/days">All days</Button>{/snippet}
    <DayList {tournament} {days} items={isBrief ? [today(days)] : days.items} />
    {#if today(days).isFlight && today(days).state === "playing" && !registration.isOpen}
      <ListRow
        title="{counted(entries, 'entry', 'entries')} by {counted(uniquePlayers, 'player')}"
        detail={overlay > 0 ? `${tournament.money(overlay)} of overlay so far` : undefined}
      />
    {/if}
  </Card>
{/if}
