import type { PlayerView } from "#contract/players.ts";
import { mostPrivate, publicNameOf } from "#domain/players/public-name.ts";
import { mayActAs } from "#domain/roles.ts";
import type { Actor } from "#leaf/platform/access.ts";
import { choiceOf, isProfiles } from "./passports.ts";
import type { PlayerRow } from "./tables.ts";

/** A player's own row, then those of the duplicates merged into them. */
export type Records = [PlayerRow, ...PlayerRow[]];

export function isEmpty(value: unknown): boolean {
  return value === null || (Array.isArray(value) && value.length === 0);
}

/** The row that a detail is read from. Of two nicknames, it is the one that was chosen to be shown. */
export function sourceOf(records: Records, field: keyof PlayerRow): PlayerRow {
  const choosers = records.filter((row) => field === "nickname" && choiceOf(row) === "nickname");
  const rows = choosers.length > 0 ? choosers : records;
  return (
    rows.find((row) => isProfiles(row, field)) ??
    rows.find((row) => !isEmpty(row[field])) ??
    choosers[0] ??
    records[0]
  );
}

/** A merge must never name someone who had asked not to be. */
export function nameChoiceOf(records: Records): PlayerRow["nameChoice"] {
  return mostPrivate(records.map(choiceOf));
}

/** What the player lacks is read from their duplicates and never copied, so undoing a merge loses nothing. */
export function playerView(records: Records, wallMs: number): PlayerView {
  const [own] = records;
  const first = <Field extends keyof PlayerRow>(field: Field): PlayerRow[Field] =>
    sourceOf(records, field)[field];
  const bars = records.flatMap(({ barred }) => barred ?? []);
  const passport = records.find((row) => row.passport)?.passport ?? null;
  const names = { name: first("name"), nickname: first("nickname"), nameChoice: nameChoiceOf(records) };
  return {
    id: own.id,
    ...names,
    publicName: publicNameOf(names),
    email: first("email"),
    phone: first("phone"),
    notes: first("notes"),
    customFields: first("customFields"),
    photoId: first("photoId"),
    barred: bars.find(({ until }) => until === null || Date.parse(until) > wallMs) ?? null,
    visits: own.visits,
    feltProfile: passport && {
      linkedAt: passport.linkedAt,
      fields: passport.fields,
      nameChoice: passport.nameChoice,
    },
    isErased: own.isErased,
  };
}

export function seesContacts(actor: Actor | null): boolean {
  return actor !== null && mayActAs(actor.role, "cashier");
}

/** Every route that a viewer may call passes its players through this. */
export function seenBy(actor: Actor | null, player: PlayerView): PlayerView {
  if (seesContacts(actor)) return player;
  const barred = player.barred && { ...player.barred, reason: null };
  return { ...player, email: null, phone: null, notes: null, customFields: [], barred };
}
