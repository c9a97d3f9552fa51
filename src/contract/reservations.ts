import * as z from "zod";
import { MAX_RESERVATIONS_PER_EVENT } from "#domain/lobby/limits.ts";
import { RESERVATION_STATUSES } from "#domain/lobby/queue.ts";
import { idSchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

const standingShape = {
  status: z.enum(RESERVATION_STATUSES),
  position: z.int().nullable().describe("On the waiting list: 1 is next."),
};

const reservationSchema = z
  .object({
    playerId: z.string(),
    name: z.string(),
    ...standingShape,
    at: instantSchema.describe("When they asked."),
  })
  .meta({ id: "Reservation" });

export const ownReservationSchema = z
  .object({
    id: z.string(),
    eventId: z.string(),
    tournamentId: z.string().nullable(),
    name: z.string(),
    startsAt: instantSchema.nullable(),
    ...standingShape,
    status: standingShape.status.exclude(["entered"]),
    isEventCancelled: z.boolean(),
    hasWaited: z.boolean().describe("It has been on the waiting list."),
  })
  .meta({ id: "OwnReservation" });

export type ReservationView = Wire<typeof reservationSchema>;
export type OwnReservation = Wire<typeof ownReservationSchema>;

export const reservationRoutes = {
  "GET /events/{id}/reservations": {
    role: "viewer",
    summary: "Those who hold a seat, wait for one or have bought in, in order of asking",
    query: pageQuery,
    reply: pageOf(reservationSchema),
  },
  "PUT /events/{id}/reservations/{playerId}": {
    role: "cashier",
    summary: "Reserve a player a seat, or the next place on the waiting list",
    body: z.object({
      keepsPlace: z.boolean().optional().describe("Undoes a cancellation by staff: their old place in line."),
    }),
    reply: reservationSchema,
  },
  "DELETE /events/{id}/reservations/{playerId}": {
    role: "cashier",
    summary: "Cancel a player's reservation, if they have one",
    reply: noFields,
  },
  "POST /events/{id}/reservations/release": {
    role: "floor",
    summary: "Give up the seats of those who have not come",
    body: z.object({
      playerIds: z
        .array(idSchema)
        .min(1)
        .max(MAX_RESERVATIONS_PER_EVENT)
        .describe("Named, so that nobody just promoted is caught."),
    }),
    reply: z.object({ released: z.int() }),
  },

  "POST /play/me/reservations": {
    role: "player",
    summary: "Reserve a seat, or the next place on the waiting list; asked again, it gives the same one",
    body: z.object({ eventId: idSchema }),
    reply: ownReservationSchema,
  },
  "DELETE /play/me/reservations/{id}": {
    role: "player",
    summary: "Cancel one of the player's own reservations, if it still stands",
    reply: noFields,
  },
} satisfies RouteSpecs;
