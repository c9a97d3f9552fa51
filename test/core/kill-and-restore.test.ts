// Every part is a real process. SEED=n plays other tournaments, with the faults in another order.
import { join as joinPath } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeSignInCode } from "#core/features/admins/index.ts";
import { freePort } from "#core/local/index.ts";
import { openDatabase } from "#core/platform/storage/database.ts";
import { gameAt } from "../frozen/story/game.ts";
import { diceFrom } from "../simulation/dice.ts";
import { logIn, openTournament } from "../support/api.ts";
import { serveFelt, spawnFelt } from "../support/process.ts";
import { scratchFolder } from "../support/venue.ts";
import { startServers, synced } from "./support/core.ts";
import { expectSameAs, journalAt, missingFrom, nightsAt, supersededAt } from "./support/journal.ts";
import { join, serveCore, signIn } from "./support/process.ts";

const SEED = Number(process.env.SEED ?? 1);

/** As PostgreSQL and NATS are: it starts again on the same port. */
async function restartable(serve) {
  let running = await serve();
  onTestFinished(() => running.kill("SIGKILL"));
  const outputs = [running.output];
  return {
    url: running.url,
    stderr: () => outputs.map(({ stderr }) => stderr).join(""),
    stop: (signal) => running.kill(signal),
    start: async () => outputs.push((running = await serve()).output),
  };
}

async function startLeaf(dice) {
  const dataDir = scratchFolder();
  const env = { DATA_DIR: dataDir, ADDR: `127.0.0.1:${await freePort()}` };
  const felt = await restartable(() => serveFelt(env));
  const api = await logIn(felt.url);
  const players = [];
  while (players.length < 5)
    players.push(await api.call("POST /players", { body: { name: `P${players.length}` } }));
  const tournaments = () => api.all("GET /tournaments");

  /** It goes by what the Leaf shows, so it can carry on after anything. */
  async function move() {
    const all = await tournaments();
    const open = all.find(({ stage }) => stage !== "completed");
    if (!open && all.length > 0 && dice.chance(25))
      return gameAt(api, dice.pick(all).id).post("reopen", { reason: "A recount" });
    if (!open) return openTournament(api, { name: `Night ${all.length + 1}` });
    const game = gameAt(api, open.id);
    const [view, seated] = [await game.view(), await game.stillIn()];
    if (open.stage === "registration")
      return seated.length < dice.between(2, 5)
        ? game.post("entries", { playerId: players[seated.length].id })
        : game.post("start");
    if (view.registration.isOpen) return game.post("registration/close");
    return seated.length > 1 ? game.bust(...dice.some(seated, 2)) : game.post("finish");
  }

  return {
    ...{ ...felt, dataDir, api },
    async play(moves) {
      for (let left = moves; left > 0; left--) await move();
    },
    /** Until one more night is finished than now. */
    async finishANight() {
      const finished = async () => (await tournaments()).filter(({ stage }) => stage === "completed").length;
      for (const before = await finished(); (await finished()) <= before;) await move();
    },
    run: async (...args) => expect(await spawnFelt(args, env).exited).toMatchObject({ code: 0 }),
  };
}

test(
  `two Leaves play while each part is killed and one is restored, and Core ends with every event once (seed ${SEED})`,
  { timeout: 600_000 },
  async () => {
    const dice = diceFrom(SEED);
    const servers = await startServers();
    const env = {
      CORE_DIR: servers.dir,
      CORE_ADDR: `127.0.0.1:${await freePort()}`,
      CORE_LINK_ADDR: `127.0.0.1:${await freePort()}`,
    };
    const [worker, ...leaves] = await Promise.all([
      restartable(() => serveCore(env, ["serve"])),
      ...[1, 2].map((which) => startLeaf(diceFrom(SEED * 10 + which))),
    ]);
    const db = openDatabase(servers.databaseUrl);
    onTestFinished(db.close);
    const core = { sql: (text, ...values) => db.asPlatform((tx) => tx.rows(text, values)) };
    const admin = await signIn(worker.url, await makeSignInCode(db, "Admin"));
    for (const [at, leaf] of leaves.entries()) leaf.id = await join(admin, leaf.api, `Room ${at}`);
    const [anchor, bell] = leaves;
    const inStep = () => Promise.all(leaves.map(({ api }) => synced(api)));

    /** The kill falls among commands and batches, and whoever is alive plays on until all is back. */
    async function kill(...parts) {
      await inStep();
      const alive = leaves.filter((leaf) => !parts.includes(leaf));
      const playOn = () => Promise.all(alive.map((leaf) => leaf.play(dice.between(4, 10))));
      const doomed = leaves
        .filter((leaf) => parts.includes(leaf))
        .map((leaf) => leaf.play(1000).catch((error) => error));
      await playOn();
      await Promise.all([playOn(), ...parts.map((part) => part.stop("SIGKILL"))]);
      for (const error of await Promise.all(doomed))
        expect(error.problem?.status ?? 0, error.message).toBe(0);
      await playOn();
      // A worker refuses to start without PostgreSQL, and in production its unit tries again.
      const others = Promise.all(parts.filter((part) => part !== worker).map((part) => part.start()));
      await Promise.all([playOn(), others.then(() => parts.includes(worker) && worker.start())]);
    }

    let [beforeRestore, lostNights] = [[], []];
    async function restore() {
      const file = joinPath(scratchFolder(), "backup");
      await bell.play(3);
      await bell.run("backup", file);
      await bell.finishANight();
      await bell.finishANight();
      await inStep();
      const nights = await nightsAt(core, bell.id);
      await bell.stop("SIGKILL");
      beforeRestore = journalAt(bell);
      await Promise.all([anchor.play(8), bell.run("restore", file).then(bell.start)]);
      await inStep();
      const left = await nightsAt(core, bell.id);
      lostNights = nights.filter((name) => !left.includes(name));
    }

    const faults = [servers.nats, servers.postgres, worker, anchor].map((part) => () => kill(part));
    for (const fault of dice.some([...faults, restore], 5)) await fault();
    await kill(servers.nats, servers.postgres, worker, bell);
    await Promise.all(leaves.map((leaf) => leaf.finishANight()));
    const statuses = await inStep();

    for (const leaf of leaves) {
      await expectSameAs(core, leaf.id, leaf);
      expect((await nightsAt(core, leaf.id)).length).toBeGreaterThan(3);
      expect(leaf.stderr()).toBe("");
    }
    const tail = missingFrom(bell, beforeRestore);
    expect(lostNights.length).toBeGreaterThan(0);
    expect([await supersededAt(core, anchor.id), await supersededAt(core, bell.id)]).toEqual([[], tail]);
    expect(statuses).toMatchObject([0, tail.length].map((superseded) => ({ superseded, problem: null })));
    expect(worker.stderr(), "Core's log has a line for each server that was away, and no fault").not.toMatch(
      /^ +at /m,
    );
  },
);
