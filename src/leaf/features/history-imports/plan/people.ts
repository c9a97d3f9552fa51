import { setImmediate } from "node:timers/promises";
import type { HistoryChoices, HistoryPreview } from "#contract/history.ts";
import type { ArchivedPlayer } from "#domain/history/archive.ts";
import type { Details } from "#domain/players/details.ts";
import { couldBeOnePerson, nameKey } from "#domain/players/import/likeness.ts";
import { emailKey, gapsIn } from "#domain/players/import/roll.ts";
import { refuseField } from "#domain/refusal.ts";
import { namesOf } from "#domain/tdd/people.ts";
import type { House } from "../house.ts";
import { aliasesOf, linkedId } from "../links.ts";
import type { HistoryReading } from "../read/reading.ts";
import type { PlannedNight } from "./nights.ts";

const MOST_CANDIDATES = 5;
const BETWEEN_TURNS = 10;

type Candidate = HistoryPreview["players"][number]["candidates"][number];

export interface Person {
  key: string;
  /** That one, and any others that the files know them by. */
  keys: string[];
  details: Details;
  isListed: boolean;
  nights: number;
  /** Null for a new player. */
  playerId: string | null;
  /** An earlier import settled who they are. */
  isSettled: boolean;
  candidates: Candidate[];
}

export const personKey = ({ kind }: HistoryReading, id: string): string => `${kind}:${id}`;

/** Where files disagree, the latest holds, and the earlier ones fill its gaps. */
function gather(readings: HistoryReading[], nights: PlannedNight[]): Map<string, Person> {
  const people = new Map<string, Person>();
  function meet(key: string, { id: _, isListed, aliases = [], ...details }: ArchivedPlayer): void {
    const keys = [key, ...aliases];
    const blank = { keys: [], nights: 0, playerId: null, isSettled: false, candidates: [] };
    const person: Person = keys.map((each) => people.get(each)).find(Boolean) ?? {
      key,
      isListed,
      details,
      ...blank,
    };
    person.details = { ...details, ...gapsIn(details, person.details) };
    for (const each of keys.filter((one) => !people.has(one))) {
      people.set(each, person);
      person.keys.push(each);
    }
  }
  for (const reading of readings)
    for (const player of reading.players) meet(personKey(reading, player.id), player);
  for (const { reading, head } of nights)
    for (const person of head.playerIds.flatMap((id) => people.get(personKey(reading, id)) ?? []))
      person.nights += 1;
  return people;
}

function requireOneEach({ players }: House, people: Map<string, Person>, nights: PlannedNight[]): void {
  for (const { reading, head } of nights) {
    const seen = new Map<string, Person>();
    for (const person of head.playerIds.flatMap((id) => people.get(personKey(reading, id)) ?? [])) {
      const { playerId, key, details } = person;
      const other = seen.get(playerId ?? key);
      if (other)
        refuseField(
          "players",
          `${other.details.name} and ${details.name} both played in ${head.name}, so only one can be ${playerId === null ? details.name : players.nameOf(playerId)}.`,
        );
      seen.set(playerId ?? key, person);
    }
  }
}

/** Finds each person in the directory: by their id if it has been seen before, and else only beyond doubt. */
export async function planPeople(
  house: House,
  readings: HistoryReading[],
  nights: PlannedNight[],
  choices: HistoryChoices,
): Promise<Person[]> {
  const { players } = house;
  const people = gather(readings, nights);
  const taken = new Set(Object.values(choices.players));

  /** In saves, two ids are two people whatever they are called. */
  const isFromSave = (keys: string[]): boolean => keys.some((key) => key.startsWith("save:"));

  /** An export that comes home names the players themselves, unless an undo has taken them out. */
  function settledIdOf({ keys, isListed }: Person): string | undefined {
    const ownIds = keys.map((key) => key.replace(/^\w+:/, ""));
    return (
      keys.map((key) => linkedId(house, "player", key)).find(Boolean) ??
      ownIds.find((id) => players.has(id) && (!isListed || players.isListed(id) || players.isErased(id)))
    );
  }

  function isSure({ details }: Person, { id }: Candidate): boolean {
    const [known, own] = [players.get(id), namesOf(details)];
    if (emailKey(known) === "" || emailKey(details) === "")
      return players.namesOf(id).some((name) => own.some((each) => nameKey(each) === nameKey(name)));
    const theirs = [...players.namesOf(id), known.nickname ?? ""];
    return (
      emailKey(known) === emailKey(details) &&
      theirs.some((name) => own.some((each) => couldBeOnePerson(name, each, false)))
    );
  }

  // Regulars first, so that of two namesakes it is the regular who is taken for the known player.
  const ordered = [...new Set(people.values())].sort((a, b) => b.nights - a.nights);
  for (const [index, person] of ordered.entries()) {
    if (index % BETWEEN_TURNS === 0) await setImmediate();
    const { key, keys } = person;
    const settledId = settledIdOf(person);
    if (settledId !== undefined) Object.assign(person, { playerId: settledId, isSettled: true });
    if (settledId !== undefined || !person.isListed) continue;

    const candidateOf = ([id, likeness]: [string, Candidate["likeness"]]): Candidate => {
      const { name, visits } = players.get(id);
      return { id, name, visits, likeness };
    };
    const alike = namesOf(person.details).flatMap((name) =>
      players.similar({ ...person.details, name }, MOST_CANDIDATES),
    );
    person.candidates = [...new Map(alike)].slice(0, MOST_CANDIDATES).map(candidateOf);
    const [sure, another] = person.candidates.filter(
      (each) => isSure(person, each) && !(isFromSave(keys) && isFromSave(aliasesOf(house, each.id))),
    );
    const chosen = choices.players[key];
    person.playerId =
      chosen === undefined
        ? sure && !another && !taken.has(sure.id)
          ? sure.id
          : null
        : chosen && players.keptIdOf(chosen);
    const { playerId } = person;
    if (playerId === null) continue;
    taken.add(playerId);
    if (!person.candidates.some(({ id }) => id === playerId))
      person.candidates.push(candidateOf([playerId, null]));
  }
  requireOneEach(house, people, nights);
  return ordered;
}
