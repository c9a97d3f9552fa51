<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import Medal from "@lucide/svelte/icons/medal";
  import { api } from "#web/platform/index.ts";
  import { Button, Card, ListRow, Notice } from "#web/ui/index.ts";
  import { followLeagues } from "./follow.svelte.ts";
  import { problemOf } from "./season/problems.ts";
  import { seasonHref } from "./words.ts";

  /** The seasons that one tournament counts in. */
  let { id }: { id: string } = $props();
  const seasons = followLeagues(() => api.all("GET /tournaments/{id}/seasons", { id }));
</script>

{#each seasons.data ?? [] as night (night.seasonId)}
  {#if night.problem}
    <Notice tone="danger" icon={CircleAlert} title="No points were given in {night.leagueName}">
      {problemOf(night)}
      {#snippet actions()}<Button href="{seasonHref(night.seasonId)}?show=nights">
          Mend the formula
        </Button>{/snippet}
    </Notice>
  {:else}
    <Card isFlush>
      <ListRow
        icon={Medal}
        title="{night.leagueName} · {night.seasonName}"
        detail={night.status === "scored" ? "See the table" : "Points come as it finishes"}
        href={seasonHref(night.seasonId)}
      />
    </Card>
  {/if}
{/each}
