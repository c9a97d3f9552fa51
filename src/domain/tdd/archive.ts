import { describeProblem } from "../formula/fault.ts";
import { ARCHIVE_FORMAT, ARCHIVE_VERSION, type Archive, type ArchivedLeague } from "../history/archive.ts";
import { nightDateOf } from "../history/dates.ts";
import { nightRecordSchema, type NightRecord } from "../history/record.ts";
import { rulesSchema } from "../leagues/rules.ts";
import { scoreNight } from "../points/score.ts";
import { refuseFile } from "../sheets/sheet.ts";
import { validate } from "../validation.ts";
import { contextOf, instantOf, oneLine, type Context, type Locale } from "./context.ts";
import { personOf, withoutNames } from "./people.ts";
import { recordOfSave } from "./record.ts";
import { saveSchema, type Save } from "./save.ts";

export interface Source {
  /** The file's, for a night with no title. */
  name: string;
  /** Of the file, for a night with no id. */
  digest: string;
}

const idOf = (text: string): string => text.trim().slice(0, 45);

/** Its announcements are HTML, and come in as the text that they show. */
function notesOf({ Description, Notes, Rules }: Save): string {
  const shown = Rules.Tokens.Tokens.map(([, { Value }]) =>
    Value.slice(0, 100_000)
      .replace(/<(br|\/p|\/div|\/li)\b[^<>]*>/gi, "\n")
      .replace(/<[^<>]*>/g, "")
      .replaceAll("&nbsp;", " ")
      .replaceAll("&amp;", "&"),
  );
  return [Description, Notes, ...shown]
    .map((text) => text.trim())
    .filter(Boolean)
    .join("\n\n")
    .slice(0, 100_000);
}

/** A season's id can be used under several leagues, and a save can have either without the other. */
function leagueOf(save: Save, id: string, tournamentId: string, record: NightRecord): ArchivedLeague {
  const at = record.startedAt ?? record.players[0]?.purchases[0]?.at;
  const date = nightDateOf(at ? Date.parse(at) : 0, record.timeZone);
  const name = oneLine(save.SeasonName, 80) || date.slice(0, 4);
  const formula = record.settings.pointsFormula;
  const isCounted = record.state === "finished";
  const season = {
    ...{ id: `${id}/${idOf(save.SeasonUUID) || idOf(name)}`, name, startsOn: date, endsOn: date },
    rules: rulesSchema.safeParse({ formula: formula ?? undefined }).data ?? rulesSchema.parse({}),
    ...{ currency: record.currency, archivedGuests: null, adjustments: [] },
    nights: [{ tournamentId, formula, weight: 1, scores: null }],
  };
  return {
    ...{ id, description: "", isPublic: true, newcomers: "member", roles: [] },
    name: oneLine(save.LeagueName, 80) || "League",
    seasons: isCounted ? [season] : [],
  };
}

function warnOfState(save: Save, record: NightRecord, { warn }: Context): void {
  const { state, settings } = record;
  if (!save.Players.Config.TrackPlayers)
    warn("Its players were counted and not named, so it has a pot and no results.");
  if (state === "notStarted") warn("It never started. It is kept as it stood, and counts in no season.");
  if (state === "unfinished") warn("It was not finished. It is kept as it stood, and counts in no season.");
  if (state !== "finished") return;
  const scored = scoreNight(record, { formula: settings.pointsFormula });
  if (settings.pointsFormula === null) warn("It has no points formula.");
  else if ("problem" in scored)
    warn(
      `Its formula fails, so it gives no points until that is mended. ${describeProblem(settings.pointsFormula, scored.problem)}`,
    );
}

/** One parsed save, as the archive that it would be had Felt run the night. */
export function archiveOfSave(
  parsed: unknown,
  source: Source,
  locale: Locale,
): { archive: Archive; warnings: string[] } {
  if (typeof parsed !== "object" || parsed === null || !("T" in parsed))
    refuseFile("It holds no tournament. A template of that program, or its player database, cannot be read.");
  const { V: version, T: save } = validate(saveSchema, parsed);
  const context = contextOf(save, locale);
  if (!version.startsWith("3"))
    context.warn(
      `It is from version ${oneLine(version, 20) || "unknown"}, which Felt does not know. Check its results.`,
    );

  const id = idOf(save.UUID) || source.digest;
  const hasLeague = save.LeagueUUID || save.LeagueName || save.SeasonUUID || save.SeasonName;
  const leagueId = hasLeague ? `tdd:${idOf(save.LeagueUUID) || idOf(save.LeagueName)}` : null;
  const name =
    oneLine(save.Title, 80) || oneLine(source.name.replace(/^.*[\\/]|\.\w+$/g, ""), 80) || "Tournament";
  const players = save.Players.Players.map(([playerId, saved]) => personOf(playerId, saved));
  const stored = validate(nightRecordSchema, recordOfSave(save, name, leagueId, context));
  const { record, wordings } = withoutNames(stored, players);
  const notes = [notesOf(save), ...wordings].filter(Boolean).join("\n\n").slice(0, 100_000);
  warnOfState(save, record, context);

  const log = save.History.History.map(({ Time, Text }) => ({
    at: instantOf(Time),
    text: oneLine(Text, 2000),
  }));
  const archive: Archive = {
    ...{ format: ARCHIVE_FORMAT, version: ARCHIVE_VERSION },
    players,
    tournaments: [{ id, record, notes, log }],
    leagues: leagueId === null ? [] : [leagueOf(save, leagueId, id, record)],
  };
  return { archive, warnings: [...context.warnings] };
}
