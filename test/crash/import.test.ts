import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { logIn, openTournament } from "#test/support/api.ts";
import { spawnFelt } from "#test/support/process.ts";
import { scratchFolder, startVenue } from "#test/support/venue.ts";
import { eventually } from "#test/support/wire.ts";
import { expectOneSentence, run, serve } from "./felt.ts";

function saved(content) {
  const path = join(scratchFolder(), "players.csv");
  writeFileSync(path, content);
  return path;
}

const LIST = "Name,Email\nAnn Berg,ann@example.com\nBo Holm,not an address\nSøren Kjær,\n";
const crowd = (count) =>
  saved(["Name", ...Array.from({ length: count }, (_, at) => `Guest ${at}`)].join("\n"));
const countsOf = async (path, env, ...flags) =>
  JSON.parse((await run(["import", "players", path, "--json", ...flags], env)).stdout);

test("on a new folder a dry run makes nothing, and an import leaves the first PIN to the first start", async () => {
  const env = { DATA_DIR: join(scratchFolder(), "new"), FELT_ADMIN_PIN: "" };
  const path = saved(LIST);
  expect(await countsOf(path, env, "--dry-run")).toEqual({ added: 2, matched: 0, rejected: 1 });
  expect(existsSync(env.DATA_DIR)).toBe(false);

  expect(await run(["import", "players", path], env)).toEqual({
    code: 0,
    stdout: "Players: 2 added, 0 already known, 1 rejected.\n",
    stderr: 'Line 3: The email "not an address" must be an email address.\n',
  });
  expect(await countsOf(path, env)).toEqual({ added: 0, matched: 2, rejected: 1 });
  expect(await countsOf(saved(`${LIST}Di Lund,\nDi Lund,\n`), env, "--dry-run")).toEqual({
    added: 1,
    matched: 3,
    rejected: 1,
  });

  const felt = await serve(env);
  const api = await logIn(felt.url, "Admin", /PIN (\d{6})/.exec(felt.output.stdout)[1]);
  expect((await api.all("GET /players")).map(({ name }) => name)).toEqual(["Ann Berg", "Søren Kjær"]);
});

test("it works while Felt serves, and the desk goes on", async () => {
  const env = { DATA_DIR: scratchFolder() };
  const felt = await serve(env);
  const api = await logIn(felt.url);
  const { id } = await openTournament(api, { players: ["Guest 0", "Ann Berg"], start: true });

  const job = { counts: undefined };
  void countsOf(crowd(3000), env).then((counts) => (job.counts = counts));
  await eventually(async () => {
    for (const action of ["pause", "resume"])
      await api.call(`POST /tournaments/{id}/clock/${action}`, { id });
    expect(job.counts).toEqual({ added: 2999, matched: 1, rejected: 0 });
  });
  expect((await api.all("GET /players", { query: { q: "guest 2999" } }))[0].name).toBe("Guest 2999");
  expect(await felt.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
});

test("an import that is killed is finished by running it again", async () => {
  const { dataDir, sql } = await startVenue();
  const [path, env] = [crowd(3000), { DATA_DIR: dataDir }];
  const count = () => sql("SELECT count(*) AS players FROM players")[0].players;
  const { child, exited } = spawnFelt(["import", "players", path], env);
  await eventually(() => expect(count()).toBeGreaterThan(0));
  child.kill("SIGKILL");
  await exited;

  const kept = count();
  expect(await countsOf(path, env)).toEqual({ added: 3000 - kept, matched: kept, rejected: 0 });
  expect(count()).toBe(3000);
});

test("--columns says what a file with no usable header holds", async () => {
  const env = { DATA_DIR: scratchFolder() };
  const path = saved("Email,Phone\nann@example.com,20304050\n");
  expectOneSentence(await run(["import", "players", path], env), /No column holds the names/);
  expect(await countsOf(saved("x,Ann Berg\nx,Bo Holm\n"), env, "--columns", "ignore,name")).toMatchObject({
    added: 2,
  });
  expect(await countsOf(saved("Name\nAnn Berg\n"), env)).toMatchObject({ matched: 1 });
});

test.each([
  [() => [], /Say what to import/],
  [() => ["players"], /Name one file/],
  [() => ["players", "missing.csv"], /There is no file missing\.csv/],
  [() => ["players", scratchFolder()], /is a folder/],
  [() => ["players", saved("")], /The file is empty/],
  [() => ["players", saved(LIST), "--force"], /felt --help lists the options/],
  [() => ["players", saved(LIST), "--columns", "shoe"], /--columns takes/],
])("a mistake gets one sentence and makes no data: %#", async (args, cause) => {
  const DATA_DIR = join(scratchFolder(), "new");
  expectOneSentence(await run(["import", ...args()], { DATA_DIR }), cause);
  expect(existsSync(DATA_DIR)).toBe(false);
});
