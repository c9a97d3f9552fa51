<script lang="ts">
  import Grid2x2Plus from "@lucide/svelte/icons/grid-2x2-plus";
  import Plus from "@lucide/svelte/icons/plus";
  import { unusedName, type TablePlan } from "#domain/tournament/seating/tables.ts";
  import { followRoom } from "#web/features/room/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, ListRow, Sheet, Skeleton, useCloseSheet } from "#web/ui/index.ts";
  import { batchesOf } from "./batches.ts";
  import { seatsFreeIn } from "./seated.ts";

  let {
    tournament,
    onchoose,
  }: { tournament: OpenTournament; onchoose: (...plans: TablePlan[]) => Promise<void> } = $props();
  const close = useCloseSheet();
  const room = followRoom();
  const others = $derived(
    room.tables
      ?.filter(({ heldBy }) => heldBy?.id !== tournament.id)
      .sort((a, b) => Number(a.heldBy !== null) - Number(b.heldBy !== null)),
  );

  const free = $derived((others ?? []).filter(({ heldBy }) => !heldBy));
  const batches = $derived(
    batchesOf(
      tournament.view.alternates - seatsFreeIn(tournament),
      free.map(({ seats }) => Math.min(seats, tournament.settings.seating.seatsPerTable)),
    ),
  );

  async function choose(...plans: TablePlan[]): Promise<void> {
    await onchoose(...plans);
    close();
  }
</script>

<Sheet title="Open a table" isFlush>
  {#if others}
    {#each batches as { count, title } (count)}
      <ListRow
        icon={Grid2x2Plus}
        {title}
        detail="{free[0]?.name} to {free[count - 1]?.name}"
        onclick={() => choose(...free.slice(0, count).map(({ id }) => ({ roomTableId: id })))}
      />
    {/each}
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
