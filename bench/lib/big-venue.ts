import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { seededRandom, shuffle } from "../../src/domain/random.ts";
import { bust, openTournament } from "../../test/support/api.ts";
import { peopleOf } from "./people.ts";
import { seed, seedOnce } from "./seeding.ts";

export async function addPlayers(api, count: number): Promise<string[]> {
  const ids = [];
  for (const body of peopleOf(count)) ids.push((await api.call("POST /players", { body })).id);
  return ids;
}

export function playerIdsIn(dataDir: string): string[] {
  const db = new Sqlite(join(dataDir, "felt.db"));
  try {
    return db.prepare("SELECT id FROM players ORDER BY serial").pluck().all();
  } finally {
    db.close();
  }
}

/** Seats these players, starts the clock and busts some of them, each by someone who is still in. */
export async function runEvent(
  api,
  playerIds: string[],
  { busts = 0, settings = {}, name = "Main Event" } = {},
) {
  const random = seededRandom(1);
  const { id } = await openTournament(api, {
    name,
    settings: { seating: { opensTables: true }, ...settings },
  });
  const entries = [];
  for (const playerId of playerIds)
    entries.push(await api.call("POST /tournaments/{id}/entries", { id, body: { playerId } }));
  await api.call("POST /tournaments/{id}/start", { id });
  const stillIn = shuffle(entries, random);
  while (stillIn.length > entries.length - busts)
    await bust(api, id, stillIn.pop(), stillIn[random(stillIn.length)]);
  return { id, stillIn };
}

/** From the first buy-in to the prizes. */
export async function playToTheEnd(api, playerIds: string[], options = {}): Promise<string> {
  const { id } = await runEvent(api, playerIds, { ...options, busts: playerIds.length - 1 });
  const { phase } = await api.call("GET /tournaments/{id}", { id });
  if (phase !== "completed") await api.call("POST /tournaments/{id}/registration/close", { id });
  return id;
}

/**
 * Makes a data folder with 50,000 players, 2,000 one-table tournaments played to the end, four a day, and one event
 * running with a third of its entries out. Returns that event's id and those still in. The past is made once.
 */
export async function bigVenue(dataDir: string, entries = 1000) {
  await seedOnce("big", dataDir, async (api, daysAgo) => {
    const [players, nights, field] = [50_000, 2000, 9];
    daysAgo(nights / 4 + 1);
    const ids = await addPlayers(api, players);
    for (let night = 0; night < nights; night++) {
      daysAgo((nights - night) / 4 + 1);
      await playToTheEnd(api, ids.slice(night * field, (night + 1) * field), { name: `Night ${night + 1}` });
    }
  });
  const playerIds = playerIdsIn(dataDir).slice(0, entries);
  return seed(dataDir, (api) => runEvent(api, playerIds, { busts: Math.floor(entries / 3) }));
}
