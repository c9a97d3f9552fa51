import { fold } from "../../words.ts";
import { MAX_CUSTOM_FIELDS, type Details } from "../details.ts";
import { couldBeOnePerson, isSamePhone, nameKey, phoneKey } from "./likeness.ts";

/** A Felt profile owns some fields, even where it leaves them empty. */
export interface Known extends Details {
  feltProfile?: { fields: string[] } | null;
}

/** One player, under every name, email and phone that they are known by. */
export interface Person {
  /** Null for somebody whom the import is about to add. */
  id: string | null;
  details: Known;
  names: string[];
  emails: string[];
  phones: string[];
}

export interface Roll {
  add: (id: string | null, details: Details) => Person;
  /** Makes the person known by the details of a duplicate that was merged into them. */
  alias: (person: Person, details: Details) => void;
  fill: (person: Person, gaps: Partial<Details>) => void;
  /** Nobody, the one, or several that cannot be told apart. */
  find: (details: Details, isEmailShared?: boolean) => Person[];
  namesakesOf: (details: Details) => Person[];
  holdersOf: (details: Details) => Person[];
}

/** An address with more owners than this is a placeholder, and comparing every pair would take minutes. */
const HOLDERS_COMPARED = 10;

export const emailKey = ({ email }: Partial<Details>): string => email?.toLowerCase() ?? "";

/** What `given` can add without overwriting anything. */
export function gapsIn(known: Known, given: Details): Partial<Details> {
  const gaps: Partial<Details> = {};
  for (const field of ["nickname", "email", "phone", "notes"] as const)
    if (!known[field] && given[field] && !known.feltProfile?.fields.includes(field))
      gaps[field] = given[field];
  const had = known.customFields ?? [];
  const fields = [...had];
  for (const field of given.customFields ?? []) {
    const at = had.findIndex(({ label }) => fold(label) === fold(field.label));
    if (at < 0 && fields.length < MAX_CUSTOM_FIELDS) fields.push(field);
    else if (had[at]?.value === "") fields[at] = { label: had[at].label, value: field.value };
  }
  if (fields.some((field, at) => field !== had[at])) gaps.customFields = fields;
  return gaps;
}

export const isEmpty = (gaps: Partial<Details>): boolean => Object.keys(gaps).length === 0;

/** Those who pass the test, or everyone if nobody does. */
function preferring(people: Person[], test: (person: Person) => boolean): Person[] {
  const passed = people.length > 1 ? people.filter(test) : [];
  return passed.length > 0 ? passed : people;
}

export function createRoll(): Roll {
  const [byName, byEmail] = [new Map<string, Person[]>(), new Map<string, Person[]>()];
  const namesakesOf = ({ name }: Details): Person[] => byName.get(nameKey(name)) ?? [];
  const holdersOf = (details: Details): Person[] => byEmail.get(emailKey(details)) ?? [];

  function alias(person: Person, details: Partial<Details>): void {
    const file = (keys: string[], key: string, index?: Map<string, Person[]>): void => {
      if (!key || keys.includes(key)) return;
      keys.push(key);
      if (!index?.get(key)?.push(person)) index?.set(key, [person]);
    };
    file(person.names, nameKey(details.name ?? ""), byName);
    file(person.emails, emailKey(details), byEmail);
    file(person.phones, phoneKey(details.phone));
  }

  function find(details: Details, isEmailShared = false): Person[] {
    const [email, phone, nickname] = [
      emailKey(details),
      phoneKey(details.phone),
      nameKey(details.nickname ?? ""),
    ];
    const hasPhone = ({ phones }: Person): boolean => phones.some((each) => isSamePhone(each, phone));
    const goesBy = (person: Person, name: string): boolean =>
      name !== "" && nameKey(person.details.nickname ?? "") === name;
    const isAlike = (person: Person): boolean =>
      goesBy(person, nameKey(details.name)) ||
      person.names.some((name) => name === nickname || couldBeOnePerson(name, details.name, !isEmailShared));

    const namesakes = namesakesOf(details);
    let found = namesakes.filter(({ emails }) => emails.includes(email));
    // The same name and the same email are one person, even if the directory has them twice.
    const isCertain = found.length > 0;
    if (found.length === 0) found = holdersOf(details).slice(0, HOLDERS_COMPARED).filter(isAlike);
    if (found.length === 0)
      found = namesakes.filter(
        (each) =>
          (!email || each.emails.length === 0) && (!phone || each.phones.length === 0 || hasPhone(each)),
      );
    found = preferring(preferring(found, hasPhone), (person) => goesBy(person, nickname));
    // Where the row would change nothing, it does not matter which of them it is.
    const unchanged = found.find((person) => isEmpty(gapsIn(person.details, details)));
    return unchanged ? [unchanged] : isCertain ? found.slice(0, 1) : found;
  }

  return {
    add(id, details) {
      const person: Person = { id, details, names: [], emails: [], phones: [] };
      alias(person, details);
      return person;
    },
    alias,
    fill(person, gaps) {
      person.details = { ...person.details, ...gaps };
      alias(person, gaps);
    },
    find,
    namesakesOf,
    holdersOf,
  };
}
