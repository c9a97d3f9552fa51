<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import type { ForecastView } from "#contract/planning.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatTime } from "#web/platform/index.ts";
  import { Badge, ListRow, sheets } from "#web/ui/index.ts";
  import { followForecast } from "./forecast.svelte.ts";
  import ForecastSheet from "./ForecastSheet.svelte";
  import { endInWords } from "./words.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const forecast = followForecast(() => tournament);
  const { timeZone } = $derived(tournament.view);
  const end = $derived(forecast.data?.end);
  const verdict = $derived(forecast.data?.closing?.verdict);

  function detailOf({ end, closing, levelsRunOutAt }: ForecastView): string {
    if (!end) return "Once two players have bought in";
    if (closing?.verdict === "shorten" && closing.proposal) {
      const { levelMinutes, end } = closing.proposal;
      return `${levelMinutes}-minute levels end about ${formatTime(end.expectedAt, timeZone)}`;
    }
    if (levelsRunOutAt) return `The levels run out at ${formatTime(levelsRunOutAt, timeZone)}`;
    return closing ? `Closing time is ${formatTime(closing.at, timeZone)}` : "No closing time set";
  }
</script>

<ListRow
  icon={Hourglass}
  title={end ? `Expected to end ${endInWords(end, timeZone)}` : "Expected end"}
  detail={forecast.data ? detailOf(forecast.data) : forecast.error ? "This did not load" : "Working it out…"}
  onclick={() => sheets.open(ForecastSheet, { tournament })}
>
  {#if verdict === "tight"}<Badge tone="warning">Tight</Badge>
  {:else if verdict && verdict !== "fits"}<Badge tone="warning">Late</Badge>
  {:else if forecast.data?.levelsRunOutAt}<Badge tone="warning">Short</Badge>{/if}
</ListRow>
