import { eq } from "drizzle-orm";
import { sharedFrom } from "#leaf/platform/storage/shared-items.ts";
import type { SeasonRow } from "../../leagues/index.ts";
import { ERASED_REASON } from "../../players/index.ts";
import type { Step } from "../batches.ts";
import { linkedId } from "../links.ts";
import type { Erased } from "../plan/erased.ts";
import type { PlannedLeague, PlannedSeason } from "../plan/leagues.ts";
import { importedNights } from "../tables.ts";
import type { Writer } from "./writer.ts";

/** Only Felt's own exports have roles, adjustments and guests. */
const playerOf = ({ idOf }: Writer, id: string): string => idOf("player", `archive:${id}`) ?? id;

function note(writer: Writer, kind: "league" | "season", key: string, id: string): void {
  if (linkedId(writer, kind, key) === id || key === id) writer.know(kind, key, id);
  else writer.link(kind, key, id, { isMade: false });
}

function widened(row: SeasonRow, { startsOn, endsOn }: Pick<SeasonRow, "startsOn" | "endsOn">): SeasonRow {
  return {
    ...row,
    startsOn: startsOn < row.startsOn ? startsOn : row.startsOn,
    endsOn: row.endsOn === null || (endsOn !== null && endsOn < row.endsOn) ? row.endsOn : endsOn,
  };
}

/** Before the nights. */
export function leagueSteps(writer: Writer, { head, id: knownId, twinKey, seasons }: PlannedLeague): Step[] {
  const {
    idOf,
    link,
    machine,
    leagues: { store },
  } = writer;
  const { id: key, roles, seasons: _, ...details } = head;
  const leagueId = (): string => idOf("league", key) ?? "";
  return [
    (change) => {
      const id = knownId ?? (twinKey && idOf("league", twinKey));
      if (id) note(writer, "league", key, id);
      else
        link("league", key, store.saveLeague(change, { id: machine.newId(), ...details }).id, {
          isMade: true,
        });
    },
    ...(knownId === undefined ? roles : []).map(
      ({ playerId, role }): Step =>
        (change) =>
          store.setRole(change, leagueId(), playerOf(writer, playerId), role),
    ),
    ...seasons.map(({ head: { adjustments: __, ...season }, ...planned }): Step => (change) => {
      const id = planned.id ?? (planned.twinKey && idOf("season", planned.twinKey));
      const row = { ...season, id: machine.newId(), leagueId: leagueId(), archivedGuests: null };
      if (id) note(writer, "season", season.id, id);
      else link("season", season.id, store.saveSeason(change, row).id, { isMade: true });
      if (id && planned.isWidened && sharedFrom(writer.db, id) === null)
        store.saveSeason(change, widened(store.season(id), season));
    }),
  ];
}

/** After the nights. */
export function closingSteps(
  writer: Writer,
  { head, id: knownId, adjustments }: PlannedSeason,
  erased: Erased,
): Step[] {
  const { db, leagues, machine, nights } = writer;
  const seasonId = (): string => writer.idOf("season", head.id) ?? "";
  const nightOf = (key: string): string | null =>
    db
      .select({ id: importedNights.tournamentId })
      .from(importedNights)
      .where(eq(importedNights.key, key))
      .get()?.id ?? (nights.has(key) ? key : null);

  const steps = adjustments.map(({ id: key, at, ...adjustment }): Step => (change) => {
    const tournamentId = adjustment.tournamentId && nightOf(adjustment.tournamentId);
    const row = {
      ...adjustment,
      id: machine.newId(),
      seasonId: seasonId(),
      tournamentId,
      atMs: Date.parse(at),
    };
    const playerId = playerOf(writer, row.playerId);
    const reason = writer.players.isErased(playerId) ? ERASED_REASON : erased.redact(row.reason);
    leagues.adjustments.add(change, { ...row, playerId, reason, operatorId: null });
    writer.link("adjustment", key, row.id, { isMade: true });
    if (tournamentId) leagues.scoring.showPoints({ id: tournamentId, record: nights.recordOf(tournamentId) });
  });
  const guests = knownId === undefined ? head.archivedGuests : null;
  if (guests) {
    steps.push((change) => {
      const archivedGuests = guests.map((id) => playerOf(writer, id));
      leagues.store.saveSeason(change, { ...leagues.store.season(seasonId()), archivedGuests });
    });
  }
  return steps;
}
