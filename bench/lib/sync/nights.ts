import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { gameAt } from "../../../test/frozen/story/game.ts";
import { logIn, openTournament, tablesOf } from "../../../test/support/api.ts";
import { serveFelt } from "../../../test/support/process.ts";

const FIELDS = [9, 18, 27, 45];
const settings = {
  buyIn: { amount: 2000, bounty: 500 },
  bounty: { kind: "progressive" },
  rebuy: { max: 1, amount: 2000, chips: 10_000 },
};

async function playNight(api, players): Promise<string> {
  const { id } = await openTournament(api, { tables: tablesOf(players.length / 9), settings });
  const game = gameAt(api, id);
  for (const { id: playerId } of players) await game.post("entries", { playerId });
  await game.post("start");
  await game.post("registration/close");
  for (let left = players.length; left > 1; left--) {
    const [winner, loser] = await game.stillIn();
    await game.bust(loser, winner);
    if (left % 3 === 0) await game.post("clock/next");
    if (left % 9 === 1 && left > 9) await game.post("redraw");
  }
  return id;
}

/** Plays nights on a real Leaf, from the first entry to the finish, and returns the rows that each one wrote. */
export async function recordNights(DATA_DIR: string) {
  const felt = await serveFelt({ DATA_DIR });
  const db = new Sqlite(join(DATA_DIR, "felt.db"));
  try {
    const [api, players, nights] = [await logIn(felt.url), [], []];
    for (const field of FIELDS) {
      const before = db.prepare("SELECT max(position) FROM journal").pluck().get();
      while (players.length < field)
        players.push(await api.call("POST /players", { body: { name: `Regular ${players.length}` } }));
      const id = await playNight(api, players);
      nights.push({
        id,
        rows: db.prepare("SELECT * FROM journal WHERE position > ? ORDER BY position").all(before),
      });
    }
    return nights;
  } finally {
    db.close();
    await felt.kill();
  }
}
