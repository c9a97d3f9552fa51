<script lang="ts">
  import { range } from "#domain/lists.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Sheet, useCloseSheet } from "#web/ui/index.ts";

  let { tournament, tableId, name }: { tournament: OpenTournament; tableId: string; name: string } = $props();
  const close = useCloseSheet();

  async function count(heads: number): Promise<void> {
    await api.call("PUT /tournaments/{id}/head-count/tables/{tableId}", {
      id: tournament.id,
      tableId,
      body: { heads },
    });
    close();
  }
</script>

<Sheet title="How many at {name}?">
  <p class="muted small">Count the stacks, so that someone who has stepped away is not missed.</p>
  <div class="pad">
    {#each range(0, 11) as heads (heads)}<Button isLarge onclick={() => count(heads)}>{heads}</Button>{/each}
  </div>
</Sheet>

<style>
  .pad {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--s2);
  }
</style>
