<script lang="ts">
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import { undo } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Card, ListRow, Loaded, sheets } from "#web/ui/index.ts";
  import AwardSheet from "./AwardSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const prizes = untrack(() => tournament).follow(() =>
    api.all("GET /tournaments/{id}/side-prizes", { id: tournament.id }),
  );
  const canAward = $derived(can("floor") && (tournament.isPlaying || tournament.floor.stage === "completed"));
</script>

<Card title="Side prizes" isFlush>
  <Loaded from={prizes}>
    {#each prizes.data ?? [] as { name, amount, winner } (name)}
      <ListRow
        title={amount > 0 ? `${name} · ${tournament.money(amount)}` : name}
        detail={winner ? `Won by ${winner.name}` : "Not won yet"}
      >
        {#if canAward && winner}
          <Button
            kind="ghost"
            icon={Undo2}
            label="Undo the award of {name}"
            onclick={() => undo(tournament, winner.actionId)}
          />
        {:else if canAward}
          <Button label="Award {name}" onclick={() => sheets.open(AwardSheet, { tournament, name })}>
            Award
          </Button>
        {/if}
      </ListRow>
    {/each}
  </Loaded>
</Card>
