import { inArray } from "drizzle-orm";
import { EXPORT_FORMAT, type PlayerExport } from "#contract/erasure.ts";
import type { Currency } from "#domain/money/currency.ts";
import { reworded } from "#domain/players/mentions.ts";
import { POINT } from "#domain/points/units.ts";
import type { Penalty } from "#domain/tournament/floor/state.ts";
import { instant } from "#leaf/platform/index.ts";
import { playerTable, refuseErased } from "../../players/index.ts";
import { ownReceipt } from "../../portal/index.ts";
import { historyOf, statisticsOf } from "../../profiles/index.ts";
import type { Dependencies } from "../dependencies.ts";
import { playedBy } from "../played.ts";
import { othersThan, tracesOf } from "../scrub/traces.ts";
import { about, IDS } from "../sql.ts";
import { eventsAt, eventsOutsidePlay, type OwnEvent } from "./events.ts";
import { withoutOthers } from "./others.ts";

export type Parts = Map<string, (playerIds: string[]) => unknown>;

/** What staff have typed. */
const TYPED = /^(notes|reason|value)$/;
const EVERY_ROW = Number.MAX_SAFE_INTEGER - 1;

type Listed<Part extends keyof PlayerExport, Stored> = Omit<
  Extract<PlayerExport[Part], unknown[]>[number],
  keyof Stored
> &
  Stored;

function recordsOf({ db, media }: Dependencies, ids: string[]): PlayerExport["records"] {
  const rows = db.select().from(playerTable).where(inArray(playerTable.id, ids)).all();
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(
      ({ id, name, nickname, email, phone, notes, customFields, nameChoice, barred, cardCode, ...row }) => ({
        ...{ id, addedAt: instant(row.createdAtMs), name, nickname, email, phone, notes },
        ...{ customFields, nameChoice, barred, cardCode },
        photo: row.photoId && media.dataUrlOf(row.photoId),
      }),
    );
}

function listsOf(
  { db }: Dependencies,
  ids: string[],
): Pick<PlayerExport, "adjustments" | "leagueRoles" | "reservations" | "tickets" | "phones" | "importedAs"> {
  const { rows, column } = about(db.$client, ids);
  return {
    adjustments: rows<Listed<"adjustments", { at: number }>>(
      `SELECT leagues.name AS leagueName, seasons.name AS seasonName, at_ms AS at, points, reason
       FROM season_adjustments JOIN seasons ON seasons.id = season_id JOIN leagues ON leagues.id = league_id
       WHERE player_id IN ${IDS} ORDER BY at_ms`,
    ).map((row) => ({ ...row, at: instant(row.at), points: row.points / POINT })),
    leagueRoles: rows(
      `SELECT name AS leagueName, role FROM league_roles JOIN leagues ON id = league_id WHERE player_id IN ${IDS}`,
    ),
    reservations: rows<Listed<"reservations", { askedAt: number }>>(
      `SELECT listing ->> '$.name' AS eventName, asked_at_ms AS askedAt, status, ended_by AS endedBy
       FROM reservations JOIN events ON events.id = event_id WHERE player_id IN ${IDS} ORDER BY turn`,
    ).map((row) => ({ ...row, askedAt: instant(row.askedAt) })),
    tickets: rows<Listed<"tickets", { issuedAt: number; currency: string }>>(
      `SELECT issued_at_ms AS issuedAt, value, won.currency, target, status, won.name AS wonIn, used.name AS usedIn
       FROM tickets JOIN tournaments won ON won.id = won_in LEFT JOIN tournaments used ON used.id = used_in
       WHERE player_id IN ${IDS} ORDER BY serial`,
    ).map((row) => ({
      ...row,
      issuedAt: instant(row.issuedAt),
      currency: JSON.parse(row.currency) as Currency,
    })),
    phones: rows<{ until: number }>(
      `SELECT expires_at_ms AS until FROM player_phones WHERE player_id IN ${IDS}`,
    ).map(({ until }) => ({ signedInUntil: instant(until) })),
    importedAs: column(
      `SELECT key FROM history_links WHERE kind = 'player' AND key NOT LIKE 'list:%' AND id IN ${IDS}`,
    ),
  };
}

function penaltyOf({ type, at, about: stream, facts, personal }: OwnEvent): PlayerExport["penalties"] {
  if (type !== "penalized") return [];
  const { kind, amount } = facts as Pick<Penalty, "kind" | "amount">;
  const reason = typeof personal?.reason === "string" ? personal.reason : null;
  return [{ at, tournamentId: stream.slice(stream.indexOf(":") + 1), kind, amount, reason }];
}

/** It pauses after each tournament, so that a caller can let the desk have its turn. */
export function* exporting(
  dependencies: Dependencies,
  parts: Parts,
  playerId: string,
): Generator<undefined, PlayerExport> {
  const { db, machine, venue, players, leagues, receipts } = dependencies;
  const ids = players.idsOf(playerId);
  const { tournamentIds, entryIds } = playedBy(db.$client, ids);
  const own = new Set([...ids, ...entryIds]);
  const events: OwnEvent[] = [];
  for (const id of tournamentIds) {
    events.push(...eventsAt(db, id, own));
    yield;
  }
  refuseErased(players.get(playerId));
  events.push(...eventsOutsidePlay(db, ids));
  events.sort((a, b) => a.position - b.position);

  const history = historyOf(db, ids);
  const whole: PlayerExport = {
    ...{ format: EXPORT_FORMAT, version: 1, at: instant(machine.wallMs()) },
    venue: { id: venue.get().id, name: venue.get().name },
    records: recordsOf(dependencies, ids),
    ...{ statistics: statisticsOf(history), history, standings: leagues.standingsOf(playerId) },
    receipts: receipts.page({ playerId, limit: EVERY_ROW }).items.map(ownReceipt),
    ...listsOf(dependencies, ids),
    penalties: events.flatMap(penaltyOf),
    ...Object.fromEntries([...parts].map(([name, part]) => [name, part(ids)])),
    events: events.map(({ position: _, ...event }) => event),
  };
  const others = othersThan(db.$client, ids);
  others.names.push(...about(db.$client, []).column("SELECT name FROM operators"));
  return reworded(whole, TYPED, withoutOthers(others, tracesOf(db.$client, ids)));
}
