import type Sqlite from "better-sqlite3";
import { reworded, type Mentions, type Reach } from "#domain/players/mentions.ts";
import type { Content } from "#domain/signage/sign.ts";
import { FORGOTTEN } from "#leaf/platform/http/idempotency.ts";
import { compiledSign } from "../../signs/index.ts";
import { streamOf, type Played } from "../played.ts";
import { about } from "../sql.ts";

/** The keys of free text in JSON. Titles are not among them: the journal has those, and cannot be changed. */
const PROSE = /^(text|notes|description|reason|headline|message|detail|html|value|file|summary|warnings)$/;
const PROSE_AND_NAMES = new RegExp(`${PROSE.source}|^(name|nickname|email|phone)$`);

const NIGHT = { file: null, notes: null, log: PROSE, warnings: PROSE, replaced: PROSE };

/** Every column in which someone may have written of a player. Null for plain text. */
const TEXTS: Record<string, Record<string, RegExp | null>> = {
  players: { notes: null, custom_fields: PROSE, barred: PROSE },
  season_adjustments: { reason: null },
  leagues: { description: null },
  library: { content: PROSE },
  event_plans: { notes: null },
  events: { changes: PROSE },
  house_rules: { text: null },
  screens: { settings: PROSE },
  rules: { rule: PROSE },
  firings: { outcomes: PROSE },
  webhook_deliveries: { detail: null },
  history_imports: { items: PROSE },
  history_files: { name: null },
  imported_nights: NIGHT,
};

/** The tables in which an erasure may change or delete a person's details. */
export const PERSONAL_TABLES = [
  ...Object.keys(TEXTS),
  ...["journal_personal", "saved_replies", "history_links", "signs", "media", "claim_failures_by_name"],
  "erasure_searches",
];

interface Place {
  table: string;
  column: string;
  keys: RegExp | null;
  key?: string;
  where?: string;
}

/** Returns the keys of the rows that it changed. */
function redact(sqlite: Sqlite.Database, mentions: Mentions, place: Place, bound: object = {}): unknown[] {
  const { table, column, keys, key = "rowid", where = "TRUE" } = place;
  const reword = (text: string): string => mentions.redact(text);
  const read = sqlite.prepare<[object], [unknown, string]>(
    `SELECT ${key}, ${column} FROM ${table} WHERE ${column} NOTNULL AND ${where}`,
  );
  const changed = new Map<unknown, string>();
  for (const [id, before] of read.raw().iterate(bound)) {
    if (!mentions.mayBeIn(before)) continue;
    const after = keys ? JSON.stringify(reworded(JSON.parse(before), keys, reword)) : reword(before);
    if (after !== before) changed.set(id, after);
  }
  const update = sqlite.prepare(`UPDATE ${table} SET ${column} = ? WHERE ${key} = ?`);
  for (const [id, after] of changed) update.run(after, id);
  return [...changed.keys()];
}

function redactSigns(sqlite: Sqlite.Database, mentions: Mentions): void {
  const read = sqlite.prepare<[unknown], string>("SELECT content FROM signs WHERE rowid = ?").pluck();
  const update = sqlite.prepare(
    "UPDATE signs SET bundle = :bundle, digest = :digest, revision = revision + 1 WHERE rowid = :id",
  );
  for (const id of redact(sqlite, mentions, { table: "signs", column: "content", keys: PROSE_AND_NAMES }))
    update.run({ id, ...compiledSign(JSON.parse(read.get(id) ?? "") as Content) });
}

/** Takes their name out of what was written about other things. */
export function redactTexts(sqlite: Sqlite.Database, { nearby, anywhere }: Reach, played: Played): void {
  for (const [table, columns] of Object.entries(TEXTS))
    for (const [column, keys] of Object.entries(columns)) redact(sqlite, anywhere, { table, column, keys });
  redactSigns(sqlite, anywhere);
  // Calendars take a higher sequence as the word that a date has changed.
  const revise = sqlite.prepare("UPDATE events SET sequence = sequence + 1 WHERE rowid = ?");
  for (const id of redact(sqlite, anywhere, { table: "events", column: "listing", keys: PROSE }))
    revise.run(id);
  const links = { table: "history_links", key: "key", where: "kind = 'details'" };
  redact(sqlite, anywhere, { ...links, column: "filled", keys: PROSE_AND_NAMES });
  const side = { table: "journal_personal", column: "details", keys: PROSE_AND_NAMES };
  // Their record as a member of staff is another matter.
  redact(sqlite, anywhere, { ...side, where: "coalesce(subject_id, '') NOT IN (SELECT id FROM operators)" });

  const streams = JSON.stringify(played.tournamentIds.map(streamOf));
  const ofTheirNights = "IN (SELECT value FROM json_each(:streams))";
  const where = `position IN (SELECT position FROM journal WHERE stream ${ofTheirNights})`;
  redact(sqlite, nearby, { ...side, where }, { streams });
  for (const [column, keys] of Object.entries(NIGHT)) {
    const night = { table: "imported_nights", where: `'tournament:' || tournament_id ${ofTheirNights}` };
    redact(sqlite, nearby, { ...night, column, keys }, { streams });
  }
}

/** A reply cannot be half true, so it goes whole. So does its fingerprint, which is a hash of what was typed. */
export function forgetReplies(sqlite: Sqlite.Database, ids: string[], mentions: Mentions): void {
  const anId = new RegExp(ids.map((id) => id.replace(/\W/g, "\\$&")).join("|"));
  const replies = sqlite.prepare<[], [number, string]>("SELECT rowid, reply FROM saved_replies").raw();
  const found: string[] = [];
  for (const [rowid, reply] of replies.iterate())
    if (anId.test(reply) || mentions.areIn(reply.replace(/\\[nrt]/g, " "))) found.push(String(rowid));
  about(sqlite, found, { forgotten: FORGOTTEN }).run(
    `UPDATE saved_replies SET reply = 'null', fingerprint = :forgotten
     WHERE rowid IN (SELECT CAST(value AS INTEGER) FROM json_each(:ids))`,
  );
}
