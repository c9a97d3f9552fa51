import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import QRCode from "qrcode";
import { expect, test } from "vitest";
import { ADMIN_PIN, logIn, refusal } from "#test/support/api.ts";
import { examplesIn } from "#test/support/examples.ts";
import { scratchFolder, startVenue } from "#test/support/venue.ts";
import { send } from "#test/support/wire.ts";
import { expectOneSentence, run, serve } from "./felt.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const qrOf = async (url) => (await QRCode.toString(url, { type: "terminal", small: true })).trimEnd();

test("the first start prints the address, its QR code and a PIN, which no later start shows or changes", async () => {
  const DATA_DIR = scratchFolder();
  const first = await serve({ DATA_DIR, FELT_ADMIN_PIN: "" }, []);
  expect(first.output.stdout).toContain(await qrOf(first.url));
  const [, pin] = /PIN (\d{6})/.exec(first.output.stdout);
  for (const page of ["/", "/tv"])
    expect((await fetch(first.url + page)).headers.get("content-type")).toMatch(/^text\/html/);
  expect(await first.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });

  const second = await serve({ DATA_DIR, FELT_ADMIN_PIN: ADMIN_PIN });
  expect(second.output.stdout).not.toContain("PIN");
  expect(await refusal(logIn(second.url))).toMatchObject({ code: "wrong_pin" });
  expect(await logIn(second.url, "Admin", pin)).toHaveProperty("token");
});

test("reset-pin works while Felt serves, ends old sessions and lifts the back-off", async () => {
  const env = { DATA_DIR: scratchFolder() };
  const felt = await serve(env);
  const api = await logIn(felt.url);
  for (let count = 0; count < 5; count++) await refusal(logIn(felt.url, "Admin", "0000"));

  const [, pin] = /^The PIN for Admin is now (\d{6})\n$/.exec((await run(["reset-pin"], env)).stdout);
  expect(await refusal(api.call("GET /auth/me"))).toMatchObject({ status: 401 });
  expect(await logIn(felt.url, "Admin", pin)).toHaveProperty("token");

  await felt.kill();
  expectOneSentence(await run(["reset-pin", "Nobody"], env), /the operators are: Admin/);
  expect(await run(["reset-pin", "admin", "--pin", "0077"], env)).toMatchObject({ code: 0 });
  expect(await logIn((await serve(env)).url, "Admin", "0077")).toHaveProperty("token");
});

test("reset-pin makes a passphrase for a box that has no inside, and FELT_INSIDE gives it one", async () => {
  const env = { DATA_DIR: scratchFolder(), FELT_INSIDE: "127.0.0.1, 198.51.100.0/24" };
  const { url } = await serve(env);
  const [, pin, passphrase] = /(\d{6})\n.* (\S{19})\n$/.exec(
    (await run(["reset-pin", "--passphrase"], env)).stdout,
  );
  const from = async (address, more) =>
    (
      await send(url, "POST /auth/login", {
        headers: { "x-forwarded-for": address },
        json: { operator: "Admin", pin, ...more },
      })
    ).status;
  expect([
    await from("10.0.0.9"),
    await from("10.0.0.9", { passphrase }),
    await from("198.51.100.9"),
  ]).toEqual([401, 200, 200]);
  expectOneSentence(await run([], { ...env, FELT_INSIDE: "the bar" }), /FELT_INSIDE must list/);
});

test("--help and --version answer, and make no data", async () => {
  const DATA_DIR = scratchFolder();
  const [help, version] = await Promise.all([
    run(["--help"], { DATA_DIR }),
    run(["--version"], { DATA_DIR }),
  ]);
  for (const word of ["serve", "demo", "reset-pin", "DATA_DIR", "ADDR", "FELT_ADMIN_PIN"])
    expect(help.stdout).toContain(word);
  expect(version.stdout).toBe(`${JSON.parse(read("package.json")).version}\n`);
  expect([help.code, version.code, readdirSync(DATA_DIR)]).toEqual([0, 0, []]);
});

test("the demo has a past, a night under way and a move waiting, and leaves nothing behind", async () => {
  const [DATA_DIR, TMPDIR] = [scratchFolder(), scratchFolder()];
  const demo = await serve({ DATA_DIR, TMPDIR }, ["demo"]);
  expect(demo.output.stdout).toContain(await qrOf(demo.url));
  expect(demo.output.stdout).toContain(`PIN ${ADMIN_PIN}`);
  const api = await logIn(demo.url);
  const roles = (await api.all("GET /operators")).map(({ role }) => role);
  expect(new Set(roles)).toEqual(new Set(["admin", "floor", "viewer"]));

  const tournaments = await api.all("GET /tournaments");
  const { finishedAt } = tournaments.find(({ name }) => name === "Weekly Freezeout");
  expect(Math.abs((Date.now() - Date.parse(finishedAt)) / 86_400_000 - 6.5)).toBeLessThan(1);
  const { id } = tournaments.find(({ stage }) => stage === "playing");
  expect((await api.call("GET /tournaments/{id}", { id })).clock).toMatchObject({
    state: "running",
    level: 5,
  });
  expect((await api.call("GET /tournaments/{id}/balance", { id })).moves).not.toEqual([]);
  const activity = await api.all("GET /tournaments/{id}/activity", { id });
  expect(activity.filter(({ isUndone }) => isUndone)).toHaveLength(1);
  expect(activity.filter(({ at }) => Date.parse(at) > Date.now())).toEqual([]);

  expect(readdirSync(TMPDIR)).toHaveLength(1);
  expect(await demo.kill("SIGINT")).toMatchObject({ code: 0, stderr: "" });
  expect([readdirSync(DATA_DIR), readdirSync(TMPDIR)]).toEqual([[], []]);
});

test("the manual's example of the API prints what the page says", async () => {
  const { code, printed } = examplesIn("api-and-library.md")["night.mjs"];
  const { url } = await startVenue();
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", code], {
    env: { FELT_URL: url, PIN: ADMIN_PIN },
  });
  expect(stdout).toBe(printed);
});
