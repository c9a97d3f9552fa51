<script lang="ts">
  import type { LeagueView } from "#contract/leagues.ts";
  import { counted } from "#domain/words.ts";
  import { formatPoints } from "#web/platform/index.ts";
  import { Badge, Empty, ListRow } from "#web/ui/index.ts";
  import { seasonHref, spanOf } from "./words.ts";

  let { league, most = Infinity }: { league: LeagueView; most?: number } = $props();
</script>

{#each league.seasons.slice(0, most) as season (season.id)}
  {const { leader, nights } = $derived(season)}
  <ListRow
    title={season.name}
    detail={leader
      ? `${counted(nights, "night")} · ${leader.name}, ${formatPoints(leader.total)}`
      : spanOf(season)}
    href={seasonHref(season.id)}
  >
    {#if season.blockedNights > 0}<Badge tone="danger">Formula fails</Badge>
    {:else if season.isArchived}<Badge>Archived</Badge>
    {:else if season.id === league.currentSeasonId}<Badge tone="success">Current</Badge>{/if}
  </ListRow>
{:else}
  <Empty title="No seasons yet" />
{/each}
{#if league.seasons.length > most}<ListRow
    title="All {league.seasons.length} seasons"
    href="/leagues/{league.id}"
  />{/if}
