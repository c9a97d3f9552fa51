<script lang="ts">
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button } from "#web/ui/index.ts";
  import { startAction } from "../actions.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { label, icon, missing, run } = $derived(startAction(tournament));
</script>

<Button kind={missing > 0 ? "plain" : "primary"} isLarge {icon} disabled={missing > 0} onclick={run}>
  {missing > 0 ? `${counted(missing, "more player")} to start` : label}
</Button>
