import { eq } from "drizzle-orm";
import type { NightRecord } from "#domain/history/record.ts";
import { withIds } from "#domain/history/rename.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Step } from "../batches.ts";
import type { House } from "../house.ts";
import type { Erased } from "../plan/erased.ts";
import type { PlannedNight } from "../plan/nights.ts";
import { personKey } from "../plan/people.ts";
import type { WholeNight } from "../read/reading.ts";
import { importedNights, type EarlierCopy } from "../tables.ts";
import type { Writer } from "./writer.ts";

/** Makes a record the one that stands, in these seasons. Returns the tournament's id, and what kept it out of any. */
export function putNight(
  { nights, leagues: { store, scoring } }: House,
  change: Change,
  { record, seasons }: Pick<EarlierCopy, "record" | "seasons">,
  replaces: string | undefined,
): { id: string; warnings: string[] } {
  const night = { id: nights.record(change, record, replaces), record };
  const warnings: string[] = [];
  // A season that the director added it to by hand keeps it.
  const earlier = scoring
    .rowsOf(night.id)
    .map(({ seasonId, formula, weight }) => ({ seasonId, formula, weight }));
  for (const [seasonId, terms] of new Map([...earlier, ...seasons].map((each) => [each.seasonId, each]))) {
    const season = store.findSeason(seasonId);
    if (!season) continue;
    const isIn = earlier.some((each) => each.seasonId === seasonId);
    if (season.archivedGuests) warnings.push(`${season.name} is archived, so its table was left as it is.`);
    else if (isIn || scoring.hasRoom(seasonId)) scoring.count(change, season, night, terms);
    else warnings.push(`${season.name} is full, so this night is not in it.`);
  }
  scoring.showPoints(night);
  return { id: night.id, warnings };
}

function copiesBefore({ db, nights, leagues }: House, id: string): EarlierCopy[] {
  const row = db.select().from(importedNights).where(eq(importedNights.tournamentId, id)).get();
  if (!row) return [];
  const { tournamentId: _, key: __, replaced, ...source } = row;
  const seasons = leagues.scoring.rowsOf(id).map(({ seasonId, formula, weight, status, scores }) => ({
    ...{ seasonId, formula, weight },
    scores: status === "scored" ? (scores as WholeNight["seasons"][number]["scores"]) : null,
  }));
  return [{ source, record: nights.recordOf(id), seasons }, ...(replaced ?? [])];
}

export function localRecordOf({ idOf }: Writer, { reading }: PlannedNight, record: NightRecord): NightRecord {
  return withIds(
    record,
    (id) => idOf("player", personKey(reading, id)) ?? id,
    (id) => idOf("league", id),
  );
}

export function nightStep(writer: Writer, planned: PlannedNight, erased: Erased): Step {
  const { db, idOf, importId } = writer;
  const { head, reading, item, items, replaces } = planned;
  return (change) => {
    const { notes, log, ...night } = JSON.parse(head.json) as WholeNight;
    const seasons = night.seasons.map(({ seasonId, scores, formula, weight }) => ({
      ...{ formula, weight, seasonId: idOf("season", seasonId) ?? "" },
      scores:
        scores &&
        scores.map((score) => ({
          ...score,
          playerId: idOf("player", personKey(reading, score.playerId)) ?? "",
        })),
    }));
    const replaced = replaces === undefined ? null : copiesBefore(writer, replaces);
    const { id, warnings } = putNight(
      writer,
      change,
      { record: localRecordOf(writer, planned, night.record), seasons },
      replaces,
    );
    item.warnings.push(...warnings);
    const row = {
      ...{ tournamentId: id, key: head.id, digest: head.digest, importId, replaced },
      ...erased.redact({ notes, log, file: reading.name, warnings: item.warnings }),
      fileDigest: reading.digest,
    };
    db.insert(importedNights)
      .values(row)
      .onConflictDoUpdate({ target: importedNights.tournamentId, set: row })
      .run();
    for (const each of items) each.id = id;
  };
}
