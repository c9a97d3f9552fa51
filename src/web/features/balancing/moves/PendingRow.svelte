<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Footprints from "@lucide/svelte/icons/footprints";
  import { untrack } from "svelte";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card, ListRow } from "#web/ui/index.ts";
  import { titleOf } from "../words.ts";
  import { loadPending, markDone } from "./pending.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const pending = untrack(() => tournament).follow(() => loadPending(tournament));
  // With several under way, one tap could clear a colleague's, so those are ticked off on their own screen.
  const only = $derived(pending.data?.length === 1 ? pending.data[0] : undefined);
  const move = $derived(only?.moves.length === 1 ? only.moves[0] : undefined);
</script>

<Card isFlush>
  <div class="row">
    <div class="grow">
      <ListRow
        icon={Footprints}
        title={move ? `${move.name} is moving` : `${counted(tournament.floor.pendingMoves, "player")} moving`}
        detail={move ? `To ${move.toTableName}, seat ${move.toSeat}` : only && titleOf(only)}
        href="/tables/moves"
      />
    </div>
    {#if only && tournament.canRun}
      <span class="done">
        <Button
          icon={Check}
          tone="success"
          label="Seated"
          onclick={() => markDone(tournament, only.actionId)}
        />
      </span>
    {/if}
  </div>
</Card>

<style>
  .done {
    padding: var(--s2) var(--s3) var(--s2) 0;
  }
</style>
