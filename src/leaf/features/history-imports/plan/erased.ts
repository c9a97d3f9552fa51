import { reachOf, reworded } from "#domain/players/mentions.ts";
import { namesOf } from "#domain/tdd/people.ts";
import { isMarked, marksIn } from "../../players/index.ts";
import type { House } from "../house.ts";
import { linkedId } from "../links.ts";
import type { HistoryReading, Reading } from "../read/reading.ts";
import { personKey, type Person } from "./people.ts";

const TEXTS = /^(file|notes|text|warnings)$/;

/** The erased players whom these files name. Their results come in, and nothing else of theirs. */
export interface Erased {
  areIn: (reading: Reading) => boolean;
  redact: <Value>(value: Value) => Value;
  /** Of newcomers who only have the name of someone erased. */
  warningsFor: (reading: HistoryReading) => string[];
}

export function erasedAmong(
  house: House,
  histories: HistoryReading[],
  people: Person[],
  lists: Reading[],
): Erased {
  const { db, players } = house;
  const marks = marksIn(db);
  if (marks.size === 0) return { areIn: () => false, redact: (value) => value, warningsFor: () => [] };

  const all = histories.flatMap((reading) =>
    reading.players.map((player) => {
      const keys = [personKey(reading, player.id), ...(player.aliases ?? [])];
      const ids = keys.map((key) => linkedId(house, "player", key) ?? key.replace(/^\w+:/, ""));
      return { reading, player, isErased: ids.some((id) => players.has(id) && players.isErased(id)) };
    }),
  );
  // An export made since then has no name for them.
  const gone = all.filter(({ isErased, player }) => isErased && player.isListed);
  const { nearby } = reachOf(
    {
      names: gone.flatMap(({ player }) => namesOf(player)),
      nicknames: gone.flatMap(({ player }) => player.nickname ?? []),
      contacts: gone.flatMap(({ player }) => [player.email ?? [], player.phone ?? []].flat()),
    },
    gone.length === 0
      ? []
      : [...new Set(all.flatMap(({ isErased, player }) => (isErased ? [] : namesOf(player))))],
  );
  const naming = new Set<Reading>([...lists, ...gone.map(({ reading }) => reading)]);
  const namesakes = people.filter(({ playerId, details }) => playerId === null && isMarked(marks, details));

  return {
    areIn: (reading) => naming.has(reading),
    redact: (value) => reworded(value, TEXTS, (text) => nearby.redact(text)),
    warningsFor: (reading) =>
      namesakes
        .filter(({ keys }) => reading.players.some(({ id }) => keys.includes(personKey(reading, id))))
        .map(
          ({ details }) =>
            `${details.name} has the name of a player who was erased, and comes in as a new player. If it is the same person, erase them again.`,
        ),
  };
}
