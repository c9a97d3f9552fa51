import { refuse, refuseField } from "../../refusal.ts";
import { bonusesEarned } from "../chips/bonuses.ts";
import { requireNoDeal } from "../deals/guard.ts";
import type { TournamentEvent } from "../evolve.ts";
import { rulesOf } from "../formats/rules.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import { limit, newSale, type Terms } from "../sales/sell.ts";
import { findSeat } from "../seating/draw.ts";
import type { Context, Entry, Sale, Tournament } from "../state.ts";
import { countPlayers } from "./census.ts";
import { alternates, buyInOf, entriesOf, flightField, requireNotDisqualified } from "./field.ts";
import { hasReentryLeft, isRegistrationOpen } from "./registration.ts";
import { requireTicketFits, stackOf, transfersOf } from "./sale.ts";
import { MAX_ENTRIES } from "./settings.ts";

export interface Enter extends Terms {
  playerId: string;
  /** The name of a price other than the usual one. */
  profile?: string | undefined;
  /** From a satellite. Whoever keeps the tickets has checked that it is good here. */
  ticket?: Sale["ticket"];
}

function checkLimits(tournament: Tournament, command: Enter, earlier: Entry[], nowMs: number): void {
  const { playerId } = command;
  const { maxPlayers, reentry } = tournament.settings;
  if (!isRegistrationOpen(tournament, nowMs))
    limit(command, "registration_closed", "Entries are closed. Reopen them to let someone in.");
  if (earlier.length === 0) {
    if (maxPlayers !== null && countPlayers(flightField(tournament)) >= maxPlayers) {
      limit(
        command,
        "tournament_full",
        `The tournament is full at ${maxPlayers} players. Raise its limit in the settings.`,
      );
    }
  } else if (!hasReentryLeft(tournament, earlier.length)) {
    const sentence =
      reentry.max === 0
        ? "{player} is out, and this tournament has no re-entry."
        : "{player} has used every re-entry.";
    limit(command, "reentry_limit_reached", sentence, { playerId });
  }
}

/** A buy-in, or the re-entry of a busted player. */
export function enter(tournament: Tournament, command: Enter, context: Context): TournamentEvent[] {
  requireUnfinished(tournament);
  requireNoDeal(tournament);
  const { playerId, profile, ticket } = command;
  const { buyIn, profiles } = tournament.settings;
  const price =
    profile === undefined
      ? buyIn
      : (profiles.find(({ name }) => name === profile) ??
        refuseField("profile", "This tournament has no price of that name."));
  const earlier = entriesOf(flightField(tournament), playerId);
  const last = entriesOf(tournament, playerId).at(-1);
  if (last && earlier.length > 0 && last.status !== "busted") {
    refuse("already_entered", "{player} is already in this tournament.", {
      playerId,
      blockedBy: buyInOf(tournament, last.id),
    });
  }
  if (last) requireNotDisqualified(tournament, last);
  if (tournament.entries.length >= MAX_ENTRIES)
    refuse("too_many_entries", "A tournament holds at most 20,000 entries. Open another for the rest.");
  checkLimits(tournament, command, earlier, context.nowMs);

  const sale: Sale = {
    ...newSale(last ? "reentry" : "buyIn", context.newId(), price, command, context),
    bonuses: bonusesEarned(tournament, context.wallMs),
    ...(ticket && { ticket: { id: ticket.id, value: ticket.value } }),
  };
  requireTicketFits(sale);
  const used = ticket && tournament.sales.find((other) => other.ticket?.id === ticket.id);
  if (used)
    refuse("ticket_used", "That ticket has already been used. Take another payment.", {
      blockedBy: used.actionId,
    });

  const { waitsForDraw } = rulesOf(tournament);
  // Nobody jumps the queue, even when a seat has just come free.
  const { seat, opening } =
    waitsForDraw || alternates(tournament).length > 0
      ? { seat: null, opening: [] }
      : findSeat(tournament, context);
  return [
    ...opening,
    {
      type: "entered",
      playerId,
      seat,
      ...(waitsForDraw && { waitsForDraw }),
      sale,
      transfers: transfersOf(sale),
      chipChange: seat || waitsForDraw ? stackOf(sale) : 0,
    },
  ];
}
