import { ApiError } from "#client/http.ts";
import type { EventDetail } from "#contract/lobby.ts";
import { api, connection, dates, lobby } from "#web/features/play/index.ts";

/** One event, fetched again when the lobby says something new of it. Null if there is no such event. */
export function followEvent(id: string): { readonly current: EventDetail | null | undefined } {
  let detail = $state.raw<EventDetail | null>();
  let latestAsked = 0;

  // The clock is left out, or every command at the venue would have each phone fetch.
  const cue = $derived.by(() => {
    const [ids, all] = [
      [id, detail?.tournamentId],
      [...(lobby.current?.items ?? []), ...(dates.current?.items ?? [])],
    ];
    const offer = all.find((each) => ids.includes(each.id));
    const isOpen = offer && "registration" in offer && offer.registration.isOpen;
    const told = offer && [
      offer.name,
      offer.phase,
      offer.startsAt,
      offer.buyIn,
      offer.prizePool,
      offer.seats,
    ];
    return JSON.stringify([connection.link.state, isOpen, told]);
  });

  $effect(() => {
    void cue;
    const turn = ++latestAsked;
    api.call("GET /events/{id}", { id }).then(
      (loaded) => turn === latestAsked && (detail = loaded),
      (error: unknown) => error instanceof ApiError && error.problem.status === 404 && (detail = null),
    );
  });

  return {
    get current() {
      return detail;
    },
  };
}
