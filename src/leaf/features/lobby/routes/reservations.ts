import type { ReservationView } from "#contract/reservations.ts";
import { MAX_RESERVATIONS_PER_PHONE, PHONE_RESERVATIONS_PER_HOUR } from "#domain/lobby/limits.ts";
import { ended, isPending } from "#domain/lobby/queue.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import { ownReservations } from "../own.ts";
import { positionsIn } from "../queues.ts";
import type { Scope } from "../scope.ts";
import type { ReservationRow } from "../tables.ts";

const HOUR_MS = 3_600_000;

export function addReservationRoutes(router: Router, { players, events, queues, bookings }: Scope): void {
  function viewIn(queue: ReservationRow[]): (row: ReservationRow) => ReservationView {
    const positions = positionsIn(queue);
    return ({ id, playerId, status, askedAtMs }) => ({
      playerId: queues.keptIdOf(playerId),
      name: players.nameOf(playerId),
      status,
      position: positions.get(id) ?? null,
      at: instant(askedAtMs),
    });
  }

  router.answer("GET /events/{id}/reservations", ({ params, query }) => {
    const queue = queues.of(events.find(params.id).id).filter(({ status }) => status !== "ended");
    return pageOfList(queue, query, viewIn(queue));
  });

  router.command("PUT /events/{id}/reservations/{playerId}", ({ params, body }, change) => {
    const event = events.find(params.id);
    bookings.reserve(change, event, params.playerId, body.keepsPlace);
    return viewIn(queues.of(event.id))(bookings.in(event, params.playerId) ?? refuseMissing("reservation"));
  });

  router.command("DELETE /events/{id}/reservations/{playerId}", ({ params }, change) => {
    bookings.cancel(change, events.find(params.id), params.playerId, "staff");
    return {};
  });

  router.command("POST /events/{id}/reservations/release", ({ params, body }, change) => {
    const event = events.find(params.id);
    const named = new Set(body.playerIds);
    const absent = queues
      .of(event.id)
      .filter(({ status, playerId }) => status === "reserved" && named.has(queues.keptIdOf(playerId)));
    for (const row of absent) queues.move(change, event, row, ended("noShow"));
    queues.settle(change, event);
    return { released: absent.length };
  });
}

/** No route here takes a player's id: the token alone says whose seat it is. */
export function addPhoneRoutes(router: Router, scope: Scope): void {
  const { machine, changes, players, events, bookings } = scope;
  const askedAt = new Map<string, number[]>();

  /** Cancelling is never refused, and needs a reservation first, so only reserving is counted. */
  function requireAllowance(playerId: string): number[] {
    const nowMs = machine.monotonicMs();
    const recent = (askedAt.get(playerId) ?? []).filter((atMs) => nowMs - atMs < HOUR_MS);
    if (recent.length >= PHONE_RESERVATIONS_PER_HOUR)
      throw new Problem(429, "too_many_changes", "You have reserved very often. Ask the desk.");
    if (bookings.of(playerId).filter(isPending).length >= MAX_RESERVATIONS_PER_PHONE)
      refuse(
        "too_many_reservations",
        `A player holds at most ${MAX_RESERVATIONS_PER_PHONE} reservations. Cancel one first.`,
      );
    return [...recent, nowMs];
  }

  router.answer("POST /play/me/reservations", ({ phone, body }) => {
    const [event, playerId] = [events.find(body.eventId), players.keptIdOf(phone.playerId)];
    const held = bookings.in(event, playerId);
    if (!held || !isPending(held)) {
      const asked = requireAllowance(playerId);
      changes.transact(null, (change) => bookings.reserve(change, event, playerId));
      askedAt.set(playerId, asked);
    }
    const own = ownReservations(scope, playerId);
    return own.find(({ eventId }) => eventId === event.id) ?? refuseMissing("reservation");
  });

  router.answer("DELETE /play/me/reservations/{id}", ({ phone, params }) => {
    const own = bookings.of(phone.playerId).find(({ id }) => id === params.id);
    if (own)
      changes.transact(null, (change) =>
        bookings.cancel(change, events.find(own.eventId), phone.playerId, "player"),
      );
    return {};
  });
}
