import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { createClient } from "#client/http.ts";
import { logIn, openTournament, tablesOf } from "#test/support/api.ts";
import { send } from "#test/support/wire.ts";

/** Short, so that cuts fall around changes of level. */
const LEVEL_MS = 8000;
const FEWEST_IN = 3;
const MOST_IN = 40;

const settings = {
  levels: Array.from({ length: 500 }, (_, row) => ({
    smallBlind: 100 * (row + 1),
    bigBlind: 200 * (row + 1),
    durationSeconds: LEVEL_MS / 1000,
  })),
  lateRegistration: { untilLevel: 499 },
  reentry: { max: null },
};

const playedMs = ({ level, remainingMs }) => level * LEVEL_MS - remainingMs;

/** Plays a tournament, and keeps books of its own of what Felt has acknowledged. */
export async function openDesk(firstUrl, dice) {
  let url = firstUrl;
  const { token } = await logIn(url);
  const api = () => createClient({ baseUrl: url, token: () => token, timeoutMs: 60_000, retryDelaysMs: [] });
  const { id, entries } = await openTournament(api(), { players: FEWEST_IN, tables: tablesOf(5), settings });
  const books = {
    players: await api().all("GET /players"),
    entries,
    /** Those that stand. */
    busts: [],
  };
  const withStatus = (status) => books.entries.filter((entry) => entry.status === status);
  const waiting = () =>
    books.players.filter((player) => !withStatus("active").some(({ playerId }) => playerId === player.id));
  const command = (route, json, note) => ({ route, json, note, key: randomUUID() });

  const addPlayer = () =>
    command("POST /players", { name: `Walk-in ${books.players.length}` }, (player) =>
      books.players.push(player),
    );
  const buyIn = () =>
    command(`POST /tournaments/${id}/entries`, { playerId: dice.pick(waiting()).id }, (entry) =>
      books.entries.push({ ...entry }),
    );
  function bust() {
    const [entry, by] = dice.some(withStatus("active"), 2);
    return command(
      `POST /tournaments/${id}/busts`,
      { busts: [{ entryId: entry.id, by: [by.id] }] },
      ({ actionId }) => {
        entry.status = "busted";
        books.busts.push({ actionId, entry });
      },
    );
  }
  const undoBust = () =>
    command(`POST /tournaments/${id}/actions/${books.busts.at(-1).actionId}/undo`, {}, () => {
      books.busts.pop().entry.status = "active";
    });

  return {
    moveTo: (newUrl) => (url = newUrl),
    nextCommand() {
      const [stillIn, last] = [withStatus("active").length, books.busts.at(-1)?.entry];
      const isBack = books.entries.findLast(({ playerId }) => playerId === last?.playerId) !== last;
      return dice.weighted([
        [2, addPlayer],
        [waiting().length > 0 && stillIn < MOST_IN ? 4 : 0, buyIn],
        [stillIn > FEWEST_IN ? 3 : 0, bust],
        [last && !isBack && stillIn < MOST_IN ? 1 : 0, undoBust],
      ])();
    },
    /** Null if no answer came. The first answer goes into the books, and a later one must be the same. */
    async send(sent) {
      const headers = { "idempotency-key": sent.key };
      const reply = await send(url, sent.route, { token, headers, json: sent.json }).catch(() => null);
      if (!reply) return null;
      expect(reply.status, `${sent.route}: ${reply.json.detail}`).toBeLessThan(300);
      if (sent.reply) expect(reply.json, `${sent.route}, sent again`).toEqual(sent.reply);
      else sent.note(reply.json);
      return (sent.reply = reply.json);
    },
    /** What the venue should hold. */
    booked: () => ({
      players: books.players.map((player) => `${player.id} ${player.name}`).sort(),
      entries: books.entries.map((entry) => `${entry.id} ${entry.playerId} ${entry.status}`).sort(),
      receipts: books.entries.map(({ receiptNumber }) => receiptNumber).sort(),
      prizePool: books.entries.length * 2000,
    }),
    async held() {
      const [players, sold, receipts, { prizePool }] = await Promise.all([
        api().all("GET /players"),
        api().all("GET /tournaments/{id}/entries", { id }),
        api().all("GET /receipts"),
        api().call("GET /tournaments/{id}", { id }),
      ]);
      return {
        players: players.map((player) => `${player.id} ${player.name}`).sort(),
        entries: sold.map((entry) => `${entry.id} ${entry.playerId} ${entry.status}`).sort(),
        receipts: receipts.map(({ number }) => number).sort(),
        prizePool,
      };
    },
    async clock() {
      const { clock } = await api().call("GET /tournaments/{id}", { id });
      return { state: clock.state, playedMs: playedMs(clock) };
    },
    /** Starts or resumes the clock. Returns a stopwatch, which can be ahead of it by a request's way there, and never behind. */
    async runClock(step) {
      const sentMs = performance.now();
      const { clock } = await api().call(`POST /tournaments/{id}/${step}`, { id });
      return () => playedMs(clock) + performance.now() - sentMs;
    },
  };
}
