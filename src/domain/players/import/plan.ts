import { groupBy } from "../../lists.ts";
import { quoted } from "../../sheets/sheet.ts";
import { inWords, listed } from "../../words.ts";
import type { Details } from "../details.ts";
import { nameKey } from "./likeness.ts";
import { createRoll, emailKey, gapsIn, isEmpty, type Known, type Person, type Roll } from "./roll.ts";
import type { PlayerRow } from "./rows.ts";

export const OUTCOMES = ["added", "matched", "repeated", "rejected"] as const;

export type Outcome = (typeof OUTCOMES)[number];

export interface KnownPlayer extends Known {
  id: string;
  mergedInto: string | null;
}

export interface RowReport {
  line: number;
  name: string;
  /** The contact details, what a match gains, or why the row is rejected. */
  detail: string;
}

/** A player to add, or with an id, one whose empty fields are to be filled. */
export interface Step {
  id: string | null;
  details: Details;
}

export interface Plan {
  rows: Record<Outcome, RowReport[]>;
  steps: Step[];
}

type GoodRow = Extract<PlayerRow, { details: Details }>;

const MAX_NAMESAKES = 200;
export const WAS_ERASED =
  "A player of this name was erased. If they have come back, or this is someone else, add them by hand.";

function rollOf(known: KnownPlayer[]): Roll {
  const roll = createRoll();
  const mergedInto = groupBy(known, (player) => player.mergedInto);
  function aliasAll(person: Person, id: string): void {
    for (const duplicate of mergedInto.get(id) ?? []) {
      roll.alias(person, duplicate);
      roll.fill(person, gapsIn(person.details, duplicate));
      person.details.feltProfile ??= duplicate.feltProfile ?? null;
      aliasAll(person, duplicate.id);
    }
  }
  for (const { id, mergedInto: _, ...details } of mergedInto.get(null) ?? [])
    aliasAll(roll.add(id, details), id);
  return roll;
}

/** The addresses that the file itself gives to more than one name. */
function sharedEmails(rows: GoodRow[]): Set<string> {
  const groups = [...groupBy(rows, ({ details }) => emailKey(details))];
  return new Set(
    groups
      .filter(
        ([, group]) =>
          group.length > 1 && new Set(group.map(({ details }) => nameKey(details.name))).size > 1,
      )
      .map(([email]) => email),
  );
}

function describeNew(roll: Roll, details: Details): string {
  const [holder] = roll.holdersOf(details);
  const remark = holder
    ? `shares the email of ${holder.details.name}`
    : roll.namesakesOf(details).length > 0 && "a namesake has another email or phone";
  return [details.nickname && `“${details.nickname}”`, details.email, details.phone, remark]
    .filter(Boolean)
    .join(" · ");
}

function describeMatch({ details }: Person, given: Details, gaps: Partial<Details>): string {
  const refused = (["nickname", "email", "phone"] as const).filter(
    (field) => details.feltProfile?.fields.includes(field) && given[field] && given[field] !== details[field],
  );
  return [
    details.name !== given.name && `Known as ${details.name}`,
    isEmpty(gaps) ? "Nothing new" : `Gains ${listed(Object.keys(gaps).map(inWords))}`,
    refused.length > 0 && `Only their Felt profile sets their ${listed(refused)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Decides what each row is. Planning the same rows again after the steps are taken adds nobody. */
export function planImport(
  all: PlayerRow[],
  known: KnownPlayer[],
  wasErased: (details: Details) => boolean = () => false,
): Plan {
  const roll = rollOf(known);
  const rows: Plan["rows"] = { added: [], matched: [], repeated: [], rejected: [] };
  const firstLines = new Map<Person, number>();
  const changed = new Map<Person, Partial<Details>>();
  const good = all.filter((row) => "details" in row);
  const shared = sharedEmails(good);

  /** False if the row could be any of several players. */
  function settle({ line, details }: GoodRow): boolean {
    const found = roll.find(details, shared.has(emailKey(details)));
    if (found.length > 1) return false;
    const report = (outcome: Outcome, detail: string): void =>
      void rows[outcome].push({ line, name: details.name, detail });
    const [person] = found;
    if (person) {
      const gaps = gapsIn(person.details, details);
      const firstLine = firstLines.get(person);
      if (firstLine === undefined) firstLines.set(person, line);
      if (firstLine === undefined) report("matched", describeMatch(person, details, gaps));
      else report("repeated", `The same player as line ${firstLine}`);
      roll.fill(person, gaps);
      if (!isEmpty(gaps)) changed.set(person, { ...changed.get(person), ...gaps });
    } else if (wasErased(details)) {
      report("rejected", WAS_ERASED);
    } else if (roll.namesakesOf(details).length >= MAX_NAMESAKES) {
      report("rejected", `${MAX_NAMESAKES} players are already named ${quoted(details.name)}.`);
    } else {
      report("added", describeNew(roll, details));
      const added = roll.add(null, details);
      firstLines.set(added, line);
      changed.set(added, details);
    }
    return true;
  }

  // A later row can tell namesakes apart, so the unsure ones are tried again.
  let unsure = good;
  for (let before = Infinity; unsure.length < before;) {
    before = unsure.length;
    unsure = unsure.filter((row) => !settle(row));
  }
  for (const { line, details } of unsure) {
    const detail = `More than one player could be ${quoted(details.name)}; give the right one this email or phone, or merge them.`;
    rows.rejected.push({ line, name: details.name, detail });
  }
  for (const row of all)
    if ("reason" in row) rows.rejected.push({ line: row.line, name: row.name, detail: row.reason });
  for (const outcome of OUTCOMES) rows[outcome].sort((a, b) => a.line - b.line);
  return {
    rows,
    steps: [...changed].map(([{ id, details }, gaps]) => ({ id, details: { ...gaps, name: details.name } })),
  };
}
