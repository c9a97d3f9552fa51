import type { Seats } from "#contract/lobby.ts";
import type { OwnReservation } from "#contract/reservations.ts";
import type { Settings } from "#domain/tournament/settings.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { createBookings } from "./bookings.ts";
import type { Dependencies } from "./dependencies.ts";
import { createEvents } from "./events.ts";
import { followCalendar, followPlayers, followTournaments } from "./following.ts";
import { createInvitationals, type Invitationals } from "./invitationals.ts";
import { ownReservations } from "./own.ts";
import { createPlans } from "./plans.ts";
import { createQueues } from "./queues.ts";
import { addCalendarRoutes } from "./routes/calendar.ts";
import { addEventRoutes } from "./routes/events.ts";
import { addHouseRuleRoutes } from "./routes/house-rules.ts";
import { addPlanRoutes } from "./routes/plans.ts";
import { addPhoneRoutes, addReservationRoutes } from "./routes/reservations.ts";
import { createViews } from "./views.ts";

export { events as eventTable, plans as planTable } from "./tables.ts";

/** What is coming up, and who has asked for a seat. A plan has dates; a date that staff open becomes a tournament. */
export interface Lobby {
  invitationals: Invitationals;
  /** Counts every queue once, and returns the way to read any tournament's place in the lobby. */
  listings: () => (tournament: Tournament) => { eventId: string; planId: string | null; seats: Seats };
  /** The planned dates that start in this time, and are neither cancelled nor opened. */
  planned: (fromMs: number, untilMs: number) => { name: string; startMs: number; settings: Settings }[];
  reservationsOf: (playerId: string) => OwnReservation[];
  /** Gives up every seat and place in a queue that this player holds, and has the lobby read again. */
  release: (change: Change, playerId: string) => void;
  pulse: () => void;
  addRoutes: (router: Router) => void;
}

export function createLobby(dependencies: Dependencies): Lobby {
  const events = createEvents(dependencies);
  const queues = createQueues(dependencies, events);
  const scope = {
    ...{ ...dependencies, events, queues },
    plans: createPlans(dependencies, queues),
    bookings: createBookings(dependencies, events, queues),
    views: createViews(dependencies, events),
  };
  followTournaments(scope);
  followPlayers(scope);

  return {
    invitationals: createInvitationals(scope),
    listings() {
      const seatsOf = scope.views.seats();
      return (tournament) => {
        const event = events.of(tournament);
        return { eventId: event.id, planId: event.planId, seats: seatsOf(event, tournament) };
      };
    },
    planned: (fromMs, untilMs) =>
      scope.views.dates().flatMap((event) => {
        const { planId, startsAtMs: startMs, listing } = event;
        if (!planId || listing.isCancelled || !startMs || startMs < fromMs || startMs > untilMs) return [];
        return {
          name: listing.name,
          startMs,
          settings: scope.plans.settingsOf(scope.plans.find(planId), event),
        };
      }),
    reservationsOf: (playerId) => ownReservations(scope, playerId),
    release(change, playerId) {
      for (const { eventId, status } of scope.bookings.of(playerId))
        if (status !== "entered") scope.bookings.cancel(change, events.find(eventId), playerId, "player");
      events.announce(change);
    },
    pulse: followCalendar(scope),
    addRoutes(router) {
      for (const add of [
        addPlanRoutes,
        addEventRoutes,
        addReservationRoutes,
        addPhoneRoutes,
        addCalendarRoutes,
        addHouseRuleRoutes,
      ])
        add(router, scope);
    },
  };
}
