<script lang="ts">
  import History from "@lucide/svelte/icons/rotate-ccw-clock";
  import Plus from "@lucide/svelte/icons/plus";
  import Repeat from "@lucide/svelte/icons/repeat";
  import { fromStore } from "svelte/store";
  import { can, live } from "#web/platform/index.ts";
  import { ListRow, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { current } from "./current.svelte.ts";
  import GlanceRow from "./GlanceRow.svelte";
  import { repeatPath } from "./past-nights.ts";
  import { stageNames } from "./phases.ts";

  const close = useCloseSheet();
  const room = fromStore(live.view("room/tournaments"));
  const glances = $derived(new Map(room.current?.items.map((glance) => [glance.id, glance])));
  // The order comes from the list already here, so no row moves under a thumb when the glances arrive.
  const listed = $derived(
    [...current.listed]
      .reverse()
      .sort((a, b) => Number(a.finishedAt !== null) - Number(b.finishedAt !== null)),
  );
  let nowMs = $state(live.serverNowMs());

  $effect(() => {
    const timer = setInterval(() => (nowMs = live.serverNowMs()), 200);
    return () => clearInterval(timer);
  });

  function choose(id: string): void {
    current.choose(id);
    close();
  }
</script>

<Sheet title="Tournaments" isFlush>
  {#each listed as { id, name, stage } (id)}
    {const glance = $derived(glances.get(id))}
    {const isCurrent = $derived(id === current.tournament?.id)}
    {#if glance}
      <GlanceRow {glance} {nowMs} {isCurrent} onclick={() => choose(id)} />
    {:else}
      <ListRow title={name} detail={stageNames[stage]} {isCurrent} onclick={() => choose(id)} />
    {/if}
  {/each}
  {#if can("floor")}
    <ListRow icon={Plus} title="New tournament" href="/tournaments/new" />
    {#if current.tournament?.isOver}
      <ListRow
        icon={Repeat}
        title="Repeat {current.tournament.view.name}"
        href={repeatPath(current.tournament.id)}
      />
    {/if}
  {/if}
  <ListRow icon={History} title="All tournaments" href="/tournaments" />
</Sheet>
