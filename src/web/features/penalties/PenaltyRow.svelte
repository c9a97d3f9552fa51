<script lang="ts">
  import type { PenaltyView } from "#contract/floor.ts";
  import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
  import { seatText } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatTime } from "#web/platform/index.ts";
  import { Button, ListRow, toast } from "#web/ui/index.ts";
  import { isRunning, penaltyText } from "./penalties.ts";

  interface Props {
    tournament: OpenTournament;
    penalty: PenaltyView;
    /** In the player's own sheet, which already says who they are. */
    isOwn?: boolean;
  }

  let { tournament, penalty, isOwn }: Props = $props();
  const isServing = $derived(isRunning(tournament, penalty));
  const entry = $derived(tournament.entries.data?.find(({ id }) => id === penalty.entryId));
  const leftMs = $derived(
    penalty.endsAtMs === null ? null : Math.min(penalty.endsAtMs - tournament.nowMs, penalty.amount * 60_000),
  );
  const isUp = $derived(leftMs !== null && leftMs <= 0);
  const detail = $derived(
    [
      !isOwn && penaltyText(penalty),
      isServing && !isOwn && entry ? seatText(entry) : formatTime(penalty.at, tournament.view.timeZone),
      penalty.reason,
    ]
      .filter(Boolean)
      .join(" · "),
  );

  async function end(): Promise<void> {
    await api.call("POST /tournaments/{id}/penalties/{penaltyId}/end", {
      id: tournament.id,
      penaltyId: penalty.actionId,
    });
    toast.success(`${penalty.name} is back in`);
  }
</script>

<ListRow title={isOwn ? penaltyText(penalty) : penalty.name} {detail}>
  {#if isServing && leftMs !== null}
    <strong class={["toned", { figure: !isUp }]} data-tone={isUp ? "success" : "warning"} role="timer">
      {isUp ? "Time up" : formatCountdown(leftMs)}
    </strong>
  {/if}
  {#if isServing && tournament.canRun}
    <Button kind={isUp ? "primary" : "plain"} label="Back in: {penalty.name}" onclick={end}>Back in</Button>
  {/if}
</ListRow>

<style>
  strong {
    flex: none;
  }
</style>
