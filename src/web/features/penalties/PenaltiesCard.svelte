<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import Gavel from "@lucide/svelte/icons/gavel";
  import { untrack } from "svelte";
  import { removalLabels } from "#web/features/busts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card, ListRow, Loaded, sheets } from "#web/ui/index.ts";
  import { followPenalties, isRunning } from "./penalties.ts";
  import PenaltyRow from "./PenaltyRow.svelte";
  import PenaltySheet from "./PenaltySheet.svelte";
  import RemoveSheet from "./RemoveSheet.svelte";
  import WhoSheet from "./WhoSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const penalties = followPenalties(untrack(() => tournament));
  const runningFirst = $derived(
    (penalties.data ?? []).toSorted(
      (a, b) => Number(isRunning(tournament, b)) - Number(isRunning(tournament, a)),
    ),
  );
  const removed = $derived(
    (tournament.entries.data ?? []).flatMap(({ id, name, removal }) =>
      removal ? { id, name, removal } : [],
    ),
  );

  function ask(title: string, next: typeof PenaltySheet): void {
    sheets.open(WhoSheet, { tournament, title, onpick: (entry) => sheets.open(next, { tournament, entry }) });
  }
</script>

<Card title="Penalties" isFlush>
  {#if tournament.canRun && tournament.isPlaying}
    <div class="row inset">
      <Button isWide icon={Gavel} onclick={() => ask("Who gets the penalty?", PenaltySheet)}>Penalty</Button>
      <Button isWide tone="danger" icon={Ban} onclick={() => ask("Who leaves play?", RemoveSheet)}>
        Out of play
      </Button>
    </div>
  {/if}
  <Loaded from={penalties}>
    {#each runningFirst as penalty (penalty.actionId)}<PenaltyRow {tournament} {penalty} />{/each}
    {#each removed as { id, name, removal } (id)}<ListRow
        title={name}
        detail={removalLabels[removal]}
      />{/each}
    {#if runningFirst.length + removed.length === 0}<p class="muted small inset">
        No warnings or penalties so far.
      </p>{/if}
  </Loaded>
</Card>

<style>
  .inset {
    padding: var(--s2) var(--s4) var(--s3);
  }
</style>
