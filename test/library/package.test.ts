import { execFile } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { examplesIn } from "#test/support/examples.ts";
import { startVenue } from "#test/support/venue.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const examples = examplesIn("api-and-library.md");
// It calls the API with no library, and test/crash/commands.test.ts runs it.
delete examples["night.mjs"];
let project;

const run = (program, args, options) => promisify(execFile)(program, args, { cwd: project, ...options });
const node = async (args, env = {}) => (await run(process.execPath, args, { env })).stdout;

/** What tsc finds wrong, in the package's own declarations too. */
function typeErrors(...args) {
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  return node([tsc, "--noEmit", "--strict", "--target", "es2022", ...args]).catch(
    (error) => error.stdout || error,
  );
}

// Someone else's project, which has what `npm pack` gives and nothing more.
beforeAll(async () => {
  project = mkdtempSync(join(tmpdir(), "felt-consumer-"));
  const { stdout } = await run("npm", ["pack", "--ignore-scripts", "--json", root]);
  await run("tar", ["-xzf", JSON.parse(stdout)[0].filename]);
  mkdirSync(join(project, "node_modules"));
  renameSync(join(project, "package"), join(project, "node_modules/felt"));
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  copyFileSync(join(root, "test/library/consumer.ts"), join(project, "consumer.ts"));
  for (const [name, { code }] of Object.entries(examples)) writeFileSync(join(project, name), code);
}, 120_000);

afterAll(() => rmSync(project, { recursive: true, force: true }));

test.each([
  ["nodenext", "nodenext"],
  ["preserve", "bundler"],
])("the declarations stand alone, with module %s and resolution %s", async (module, resolution) => {
  expect(await typeErrors("--module", module, "--moduleResolution", resolution, "consumer.ts")).toBe("");
});

test("the names that we have promised are there, for import and for require", async () => {
  const script = `for (const entry of ["felt/engine", "felt/client"])
    import(entry).then((names) => console.log(Object.keys(names).join(), names[Object.keys(names)[0]] === require(entry)[Object.keys(names)[0]]))`;
  expect((await node(["--input-type=commonjs", "-e", script])).trim().split("\n").sort()).toEqual([
    "ApiError,createClient true",
    "Refusal,builtins,calculateIcm,createTournament,designStructure,generatePayouts,restoreTournament true",
  ]);
});

test.each(Object.keys(examples).filter((name) => name.endsWith(".mjs")))(
  "the example %s prints what the page says, and ends",
  async (name) => {
    const { url, api } = await startVenue();
    const { secret } = await api.call("POST /api-tokens", { body: { name: "Desk", role: "floor" } });
    expect(await node([name], { FELT_URL: url, FELT_TOKEN: secret })).toBe(examples[name].printed);
  },
);

test("the other examples are those that the browser tests run", () => {
  expect(Object.keys(examples).filter((name) => !name.endsWith(".mjs"))).toEqual([
    "Clock.tsx",
    "Players.svelte",
  ]);
});

test("the examples are well typed", async () => {
  const types = join(project, "node_modules/@types");
  symlinkSync(join(root, "node_modules/@types"), types);
  onTestFinished(() => rmSync(types));
  const files = Object.keys(examples).filter((name) => !name.endsWith(".svelte"));
  const options = "--module nodenext --allowJs --checkJs --skipLibCheck --jsx react-jsx --types node".split(
    " ",
  );
  expect(await typeErrors(...options, ...files)).toBe("");
});

test("in Node a store has a socket, and needs no polling", async () => {
  const { url } = await startVenue();
  const script = `import { createClient } from "felt/client";
    delete globalThis.WebSocket;
    globalThis.fetch = () => new Promise(() => {});
    const stop = createClient({ url: process.env.FELT_URL }).view("venue").subscribe((venue) => {
      if (venue) console.log(venue.currency.code), stop();
    });`;
  expect(await node(["--input-type=module", "-e", script], { FELT_URL: url })).toBe("EUR\n");
});
