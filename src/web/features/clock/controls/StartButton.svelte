<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button } from "#web/ui/index.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { id, view, settings } = $derived(tournament);
  const { sitAndGo, rounds } = $derived(view.format);
  const missing = $derived(Math.max(settings.minPlayers - view.remaining, sitAndGo?.seatsLeft ?? 0));
  const label = $derived(rounds?.current === 0 ? "Draw and start" : "Start the clock");
</script>

<Button
  kind={missing > 0 ? "plain" : "primary"}
  isLarge
  icon={Play}
  disabled={missing > 0}
  onclick={() => api.call("POST /tournaments/{id}/start", { id })}
>
  {missing > 0 ? `${counted(missing, "more player")} to start` : label}
</Button>
