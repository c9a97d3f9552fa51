<script lang="ts">
  import CircleStop from "@lucide/svelte/icons/circle-stop";
  import Dices from "@lucide/svelte/icons/dices";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Card, ListRow, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { stopDay } from "./actions.ts";

  let { tournament, label }: { tournament: OpenTournament; label: string } = $props();
  const close = useCloseSheet();
  const stop = (drawsLastHands: boolean): Promise<void> => stopDay(tournament, drawsLastHands).then(close);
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
