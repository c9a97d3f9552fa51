<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { counted } from "#domain/words.ts";
  import { undo } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { titleOf, type Reseated } from "../words.ts";
  import MoveList from "./MoveList.svelte";
  import { markDone } from "./pending.ts";

  /** The seats just drawn, to read out. Closing the sheet leaves them on the movement screen. */
  let { tournament, drawn }: { tournament: OpenTournament; drawn: Reseated & { earlierDraws: number } } =
    $props();
  const close = useCloseSheet();
</script>

<Sheet title={titleOf(drawn)} isFlush isWide={drawn.moves.length > 10}>
  {#if drawn.earlierDraws > 0}
    <div class="again">
      <Notice tone="warning" title="Drawn again">
        {counted(drawn.earlierDraws, "earlier draw was", "earlier draws were")} undone. The audit trail has them
        all.
      </Notice>
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div role="group" aria-label="Seats drawn" tabindex="0"><MoveList {tournament} reseated={drawn} /></div>
  {#snippet footer()}
    <Button icon={Undo2} onclick={() => undo(tournament, drawn.actionId).then(close)}>Undo</Button>
    <Button
      isWide
      kind="primary"
      icon={Check}
      onclick={() => markDone(tournament, drawn.actionId).then(close)}
    >
      All seated
    </Button>
  {/snippet}
</Sheet>

<style>
  .again {
    padding: var(--s3) var(--s4);
  }
</style>
