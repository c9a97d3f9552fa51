<script lang="ts">
  import CircleStop from "@lucide/svelte/icons/circle-stop";
  import Dices from "@lucide/svelte/icons/dices";
  import { undoAction } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Card, ListRow, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";

  let { tournament, label }: { tournament: OpenTournament; label: string } = $props();
  const close = useCloseSheet();

  async function stop(drawsLastHands: boolean): Promise<void> {
    const { actionId } = await api.call("POST /tournaments/{id}/days/stop", {
      id: tournament.id,
      body: { drawsLastHands },
    });
    toast.success(`Day ${label} has stopped`, undoAction(tournament, actionId));
    close();
  }
</script>

<Sheet title="Stop Day {label}">
  <p class="muted">The clock and entries stop, so that the chips can be bagged. Busts are still taken.</p>
  <Card isFlush>
    <ListRow
      icon={Dices}
      title="Draw the last hands"
      detail="Every table plays 3 to 7 more"
      onclick={() => stop(true)}
    />
    <ListRow icon={CircleStop} title="Stop now" detail="After the hand in play" onclick={() => stop(false)} />
  </Card>
</Sheet>
