<script lang="ts">
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const queue = untrack(() => tournament).follow(() =>
    api.call("GET /tournaments/{id}/alternates", { id: tournament.id, query: { limit: 3 } }),
  );
</script>

{#each queue.data?.items ?? [] as { entryId, number, name } (entryId)}
  <p class="truncate"><span class="muted tabular">{number}</span> {name}</p>
{:else}
  Every seat is taken.
{/each}
