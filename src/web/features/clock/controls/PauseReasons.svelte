<script lang="ts">
  import { PAUSE_REASONS, type PauseReason } from "#domain/tournament/clock/state.ts";
  import { pauseReasonLabels } from "#domain/tournament/clock/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Card } from "#web/ui/index.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { id, view } = $derived(tournament);

  const explain = (reason: PauseReason | null): Promise<unknown> =>
    api.call("PUT /tournaments/{id}/clock/pause-reason", { id, body: { reason } });
</script>

<Card title="Tell the room why">
  <div class="row wrap">
    {#each PAUSE_REASONS as reason (reason)}
      <Button
        isWide
        kind={view.pauseReason === reason ? "primary" : "plain"}
        tone={view.pauseReason === reason ? "warning" : undefined}
        onclick={() => explain(view.pauseReason === reason ? null : reason)}
      >
        {pauseReasonLabels[reason]}
      </Button>
    {/each}
  </div>
</Card>
