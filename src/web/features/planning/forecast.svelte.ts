import type { ForecastView } from "#contract/planning.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, resource, type Resource } from "#web/platform/index.ts";

const REFRESH_MS = 30_000;

/** The forecast, asked for again on every change and as time passes: a paused clock pushes the end later. */
export function followForecast(tournament: () => OpenTournament): Resource<ForecastView> {
  const period = $derived(Math.floor(tournament().nowMs / REFRESH_MS));
  return resource(() => {
    void [period, tournament().revision, closingTimes.saved];
    return api.call("GET /tournaments/{id}/forecast", { id: tournament().id });
  });
}

const closingTimes = $state({ saved: 0 });

export async function saveClosingTime(closingTime: string | null): Promise<void> {
  await api.call("PUT /closing-time", { body: { closingTime } });
  closingTimes.saved += 1;
}
