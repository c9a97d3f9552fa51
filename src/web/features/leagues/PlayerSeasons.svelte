<script lang="ts">
  import { counted, ordinal } from "#domain/words.ts";
  import { api, formatPoints } from "#web/platform/index.ts";
  import { Card, ListRow } from "#web/ui/index.ts";
  import { followLeagues } from "./follow.svelte.ts";
  import { seasonHref } from "./words.ts";

  let { id }: { id: string } = $props();
  const lines = followLeagues(() => api.all("GET /players/{id}/standings", { id }));
</script>

{#if lines.data?.length}
  <Card title="Leagues" isFlush>
    {#each lines.data as { seasonId, leagueName, seasonName, played, total, rank } (seasonId)}
      <ListRow
        title="{leagueName} · {seasonName}"
        detail="{counted(played, 'night')} · {formatPoints(total)} points"
        href={seasonHref(seasonId)}
      >
        <strong>{rank === null ? "Guest" : ordinal(rank)}</strong>
      </ListRow>
    {/each}
  </Card>
{/if}
