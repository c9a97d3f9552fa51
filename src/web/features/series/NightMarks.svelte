<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { api, can } from "#web/platform/index.ts";
  import { Card, ListRow } from "#web/ui/index.ts";
  import { followSeries } from "./follow.svelte.ts";
  import MarkRow from "./MarkRow.svelte";

  let { tournamentId: nightId }: { tournamentId: string } = $props();
  const all = followSeries(() => api.all("GET /tournaments/{id}/series", { id: nightId }));
  const shown = $derived(all.data?.filter(({ part }) => part !== "none" || can("floor")) ?? []);

  const HINTS = {
    qualifier: "Its results go on the public leaderboard",
    excluded: "The organiser has left it out",
    none: "It does not count there",
  };
</script>

{#if shown.length > 0}
  <Card isFlush>
    {#each shown as { id, name, part } (id)}
      {#if part === "final"}
        <ListRow icon={Trophy} title="The final of {name}" href="/series/{id}" />
      {:else}
        <MarkRow
          label="Qualifier for {name}"
          hint={HINTS[part]}
          isMarked={part !== "none"}
          onmark={(isMarked) =>
            api.call("PUT /series/{id}/nights/{nightId}", { id, nightId, body: { isMarked } })}
        />
      {/if}
    {/each}
  </Card>
{/if}
