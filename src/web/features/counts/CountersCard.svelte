<script lang="ts">
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import UserX from "@lucide/svelte/icons/user-x";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Card } from "#web/ui/index.ts";
  import { countDown, countUp, oneOut } from "./actions.ts";
  import { countersOf } from "./counters.ts";
  import FirstCount from "./FirstCount.svelte";
  import Stepper from "./Stepper.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { entries, uniquePlayers, remaining, registration, rebuys } = $derived(tournament.view);

  // The last one may end the night, and take the undo button beside it away.
  const out = (): Promise<unknown> => (remaining === 2 ? oneOut(tournament) : countUp(tournament, "bust"));
</script>

<Card>
  {#if entries === 0 && registration.isOpen && tournament.canSell}
    <FirstCount {tournament} />
  {:else}
    {#if tournament.isPlaying && tournament.canRun}
      <div class="row out">
        <Button
          isLarge
          icon={Undo2}
          label="Undo the last one out"
          disabled={remaining === uniquePlayers}
          onclick={() => countDown(tournament, "bust")}
        />
        <Button isLarge isWide icon={UserX} tone="danger" disabled={remaining < 2} onclick={out}>
          One out · <span class="tabular">{formatNumber(remaining)} left</span>
        </Button>
      </div>
      {#if rebuys.isOpen}<p class="muted small">Someone who rebuys is not out.</p>{/if}
    {/if}
    {#each countersOf(tournament) as counter (counter.kind)}<Stepper {tournament} {counter} />{/each}
  {/if}
</Card>

<style>
  .out {
    --touch: 56px;
  }
</style>
