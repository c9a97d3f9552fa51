import { ARCHIVE_FORMAT, ARCHIVE_VERSION, archiveSchema, type Archive } from "#domain/history/archive.ts";
import { isTimeZone } from "#domain/history/dates.ts";
import { playerIdsIn } from "#domain/history/rename.ts";
import { quoted, refuseFile } from "#domain/sheets/sheet.ts";
import { validate } from "#domain/validation.ts";

function requireKnownIds({ players, tournaments, leagues }: Archive): void {
  const known = new Set(players.map(({ id }) => id));
  const seasons = leagues.flatMap((league) => league.seasons);
  for (const [index, { record }] of tournaments.entries()) {
    if (new Set(record.players.map(({ playerId }) => playerId)).size < record.players.length)
      refuseFile(`tournaments.${index} lists a player twice.`);
    if (!isTimeZone(record.timeZone))
      refuseFile(`tournaments.${index} has the unknown time zone ${quoted(record.timeZone)}.`);
  }
  const named = [
    ...tournaments.flatMap(({ record }) => [...playerIdsIn(record)]),
    ...seasons.flatMap(({ archivedGuests }) => archivedGuests ?? []),
    ...[
      ...leagues.flatMap(({ roles }) => roles),
      ...seasons.flatMap(({ adjustments }) => adjustments),
      ...seasons.flatMap(({ nights }) => nights.flatMap(({ scores }) => scores ?? [])),
    ].map(({ playerId }) => playerId),
  ];
  const stranger = named.find((id) => !known.has(id));
  if (stranger !== undefined)
    refuseFile(`It names the player ${quoted(stranger)}, who is not among its players.`);
}

/** Felt's own JSON export. Null for JSON of another kind. */
export function readArchive(text: string): Archive | null {
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch (error) {
    const place = /position \d+/.exec(String(error))?.[0];
    return refuseFile(`It is damaged or cut short${place ? ` at ${place}` : ""}. Export it again.`);
  }
  if (json?.format !== ARCHIVE_FORMAT) return null;
  if (typeof json.version === "number" && json.version > ARCHIVE_VERSION)
    refuseFile("It is from a newer version of Felt. Upgrade Felt to import it.");
  const archive = validate(archiveSchema, json);
  requireKnownIds(archive);
  return archive;
}
