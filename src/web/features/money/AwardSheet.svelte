<script lang="ts">
  import type { EntryView } from "#contract/entries.ts";
  import { fold } from "#domain/words.ts";
  import { undoAction } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Empty, ListRow, SearchBox, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";

  /** Anyone who played may win a side prize, whether or not they are still in. */
  let { tournament, name }: { tournament: OpenTournament; name: string } = $props();
  const close = useCloseSheet();
  let text = $state("");

  const players = $derived(
    [...new Map(tournament.entries.data?.map((entry) => [entry.playerId, entry])).values()]
      .filter((entry) => fold(entry.name).includes(fold(text)))
      .sort((a, b) => a.name.localeCompare(b.name))
      .slice(0, 100),
  );

  async function award(entry: EntryView): Promise<void> {
    const { actionId } = await api.call("POST /tournaments/{id}/side-prizes", {
      id: tournament.id,
      body: { name, entryId: entry.id },
    });
    toast.success(`${entry.name} wins ${name}`, undoAction(tournament, actionId));
    close();
  }
</script>

<Sheet title="Who wins {name}?" isTall isFlush>
  {#snippet top()}<SearchBox label="Find a player" bind:value={text} />{/snippet}
  {#each players as entry (entry.id)}<ListRow title={entry.name} onclick={() => award(entry)} />{:else}<Empty
      title="Nobody matches"
    />{/each}
</Sheet>
