<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { unusedName, type TablePlan } from "#domain/tournament/seating/tables.ts";
  import { followRoom } from "#web/features/room/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, ListRow, Sheet, Skeleton, useCloseSheet } from "#web/ui/index.ts";

  let { tournament, onchoose }: { tournament: OpenTournament; onchoose: (plan: TablePlan) => Promise<void> } =
    $props();
  const close = useCloseSheet();
  const room = followRoom();
  const others = $derived(
    room.tables
      ?.filter(({ heldBy }) => heldBy?.id !== tournament.id)
      .sort((a, b) => Number(a.heldBy !== null) - Number(b.heldBy !== null)),
  );

  async function choose(plan: TablePlan): Promise<void> {
    await onchoose(plan);
    close();
  }
</script>

<Sheet title="Open a table" isFlush>
  {#if others}
    {#each others as { id, name, seats, heldBy } (id)}
      {#if heldBy}
        <ListRow title={name} detail={heldBy.name}><Badge tone="info">In use</Badge></ListRow>
      {:else}
        <ListRow title={name} detail="{seats} seats" onclick={() => choose({ roomTableId: id })}>
          <Badge tone="success">Free</Badge>
        </ListRow>
      {/if}
    {/each}
    <ListRow
      icon={Plus}
      title="An extra table"
      detail="For this tournament alone"
      onclick={() => choose({ name: unusedName("Extra", [...(tournament.tables.data ?? []), ...others]) })}
    />
  {:else}
    <Skeleton />
  {/if}
</Sheet>
