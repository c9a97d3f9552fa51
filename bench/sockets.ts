import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { logIn, openTournament, tablesOf } from "../test/support/api.ts";
import { serveFelt } from "../test/support/process.ts";
import { percentile, printFigures } from "./lib/figures.ts";
import { serveBare } from "./lib/sockets/bare.ts";
import { crowdAt } from "./lib/sockets/crowd.ts";
import { post } from "./lib/sockets/post.js";

const ROUNDS = Number(process.env.ROUNDS ?? 200);
const REST_MS = 30;

const DATA_DIR = mkdtempSync(join(tmpdir(), "felt-bench-"));
const server = await serveFelt({ DATA_DIR });
const api = await logIn(server.url);
const { id, entries } = await openTournament(api, { players: 360, tables: tablesOf(40), start: true });
const topic = `tournaments/${id}`;
const [view] = (await api.call("GET /views", { query: { topic } })).views;
const bareServer = await serveBare(DATA_DIR, view);
const urls = { felt: server.url, bare: bareServer.url };

let isPaused = false;
function pauseOrResume(url) {
  if (url === urls.felt) isPaused = !isPaused;
  return post(url, api.token, `/${topic}/clock/${isPaused ? "pause" : "resume"}`);
}
const bust = (url) =>
  post(url, api.token, `/${topic}/busts`, {
    busts: [{ entryId: (url === urls.felt ? entries.pop() : entries[0]).id }],
  });

/** The two servers take turns, so that whatever else the machine does falls on both. Every fourth command is a bust. */
async function race(crowdsAt) {
  const sides = [];
  for (const url of [urls.felt, urls.bare]) {
    const crowds = crowdsAt(url);
    for (const crowd of crowds) await crowd.join();
    sides.push({ url, crowds, times: crowds.map(() => []) });
  }
  await sleep(500);
  for (let round = -20; round < ROUNDS; round++)
    for (const { url, crowds, times } of sides) {
      const [heard, startMs] = [crowds.map((crowd) => crowd.nextView()), performance.now()];
      await (round % 4 === 0 ? bust : pauseOrResume)(url);
      for (const [at, atMs] of (await Promise.all(heard)).entries())
        if (round >= 0) times[at].push(atMs - startMs);
      await sleep(REST_MS);
    }
  for (const crowd of sides.flatMap(({ crowds }) => crowds)) crowd.drop();
  return sides.map(({ times }) => times);
}

/** The desk works on while they come back. */
async function reconnect(url) {
  if (isPaused) await pauseOrResume(urls.felt);
  const phones = crowdAt(url, topic, 1000);
  const desk = fork("bench/lib/sockets/desk.js", [url, api.token, `/${topic}`]);
  await once(desk, "message");
  let backMs = 0;
  for (let round = 0; round < 5; round++) {
    phones.drop();
    const startMs = performance.now();
    backMs = Math.max(backMs, (await phones.join()) - startMs);
    await sleep(300);
  }
  desk.send("stop");
  const [deskMs] = await once(desk, "message");
  phones.drop();
  return { backMs, deskMs };
}

try {
  const [[felt], [bare]] = await race((url) => [crowdAt(url, topic, 1000)]);
  const [returning, bareReturning] = [await reconnect(urls.felt), await reconnect(urls.bare)];
  // The bare server sends in order of joining, so there too the room is first.
  const [full, bareFull] = await race((url) => [
    crowdAt(url, topic, 40, { more: `&topic=${topic}/schedule&screen=1` }),
    crowdAt(url, topic, 10, { more: `&topic=${topic}/floor`, token: api.token }),
    crowdAt(url, topic, 5000),
  ]);
  const room = ([tvs, staff]) => tvs.map((ms, at) => Math.max(ms, staff[at]));
  const at = (share, own, baseline) => ({
    value: percentile(own, share),
    baseline: percentile(baseline, share),
  });
  printFigures(
    `From a command to the last socket, in ms: ${ROUNDS} pauses and busts among 360 entries, beside a bare server`,
    [
      { work: "1,000 sockets, median", ...at(0.5, felt, bare), maxRatio: 1.3 },
      { work: "1,000 sockets, p99", ...at(0.99, felt, bare), max: 100 },
      { work: "50 TVs and staff among 5,000 phones, median", ...at(0.5, room(full), room(bareFull)) },
      { work: "50 TVs and staff among 5,000 phones, p99", ...at(0.99, room(full), room(bareFull)), max: 25 },
      { work: "Those 5,000 phones, median", ...at(0.5, full[2], bareFull[2]), maxRatio: 1.3 },
      { work: "Those 5,000 phones, p99", ...at(0.99, full[2], bareFull[2]), maxRatio: 1.3 },
      {
        work: "1,000 reconnect, worst of 5",
        value: returning.backMs,
        baseline: bareReturning.backMs,
        max: 3000,
      },
      {
        work: "The desk's worst meanwhile",
        value: returning.deskMs,
        baseline: bareReturning.deskMs,
        max: 100,
      },
    ],
  );
} finally {
  bareServer.kill();
  await server.kill();
  rmSync(DATA_DIR, { recursive: true });
}
