import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buyIn, logIn, openTournament, refusal } from "#test/support/api.ts";
import { backUpNow, namesIn, whenIdle } from "#test/support/backups.ts";
import { scratchFolder, startVenue } from "#test/support/venue.ts";
import { expectOneSentence, run, serve } from "./felt.ts";

const PAGE = 4096;
const FRAME = PAGE + 24;

/** The folder of a venue that died in mid-game, with three sales in its log that no backup holds. */
async function crashedVenue() {
  const venue = await startVenue();
  const { id } = await openTournament(venue.api, { players: 2, start: true });
  const { name } = await backUpNow(venue.api);
  await venue.restart();
  for (const player of ["Ann", "Bo", "Cy"]) await buyIn(venue.api, id, player);
  const pageOf = (table) => venue.sql("SELECT rootpage FROM sqlite_schema WHERE name = ?", table)[0].rootpage;
  const pages = { venue: pageOf("venue"), tokens: pageOf("api_tokens") };
  const DATA_DIR = scratchFolder();
  for (const file of ["felt.db", "felt.db-wal", "backups"])
    cpSync(join(venue.dataDir, file), join(DATA_DIR, file), { recursive: true });
  const read = (file) => readFileSync(join(DATA_DIR, file));
  return {
    id,
    DATA_DIR,
    backup: join(DATA_DIR, "backups", name),
    files: () => ["felt.db", "felt.db-wal"].map(read),
    spoil: (file, change) => writeFileSync(join(DATA_DIR, file), change(read(file), pages)),
  };
}

const overwritten = (bytes, page) => bytes.fill(7, (page - 1) * PAGE, page * PAGE);
const flipped = (bytes, at) => bytes.fill(bytes[at] ^ 1, at, at + 1);

async function entriesIn(dataDir, id) {
  const { api } = await startVenue({ dataDir });
  return (await api.call("GET /tournaments/{id}", { id })).entries;
}

test.each([
  ["a bad header and first pages", "felt.db", (bytes) => bytes.fill(7, 0, 20 * PAGE)],
  ["a file cut in half", "felt.db", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["a bad page that a start reads", "felt.db", (bytes, pages) => overwritten(bytes, pages.venue)],
  ["one bit flipped in the log", "felt.db-wal", (bytes) => flipped(bytes, 3 * FRAME + 500)],
])(
  "%s is refused in one sentence, left as it is, and mended by the command that it names",
  async (_, file, change) => {
    const { id, DATA_DIR, backup, files, spoil } = await crashedVenue();
    spoil(file, change);
    const [data, log] = files();
    for (const command of ["serve", "verify"]) {
      const refused = await run([command], { DATA_DIR });
      expectOneSentence(refused, /is damaged/);
      expect(refused.stderr).toContain(`run felt restore ${backup}.`);
      const [dataNow, logNow] = files();
      // A start may add its clock's checkpoint to the log before it meets a bad page.
      expect([dataNow.equals(data), logNow.subarray(0, log.length).equals(log)], command).toEqual([
        true,
        true,
      ]);
    }
    const [, kept] = /kept as (.+-unverified\.db)\n/.exec(
      (await run(["restore", backup], { DATA_DIR })).stdout,
    );
    expect(existsSync(`${kept}-wal`)).toBe(true);
    expect(await entriesIn(DATA_DIR, id)).toBe(2);
  },
);

test("what comes before the damage in a log can be restored too", async () => {
  const { id, DATA_DIR, backup, spoil } = await crashedVenue();
  spoil("felt.db-wal", (bytes) => flipped(bytes, bytes.indexOf('{"name":"Cy"')));
  const [, kept] = /kept as (.+)\n/.exec((await run(["restore", backup], { DATA_DIR })).stdout);
  expect(await run(["restore", kept], { DATA_DIR })).toMatchObject({ code: 0 });
  expect(await entriesIn(DATA_DIR, id)).toBe(4);
});

test("a bad page that is met only later refuses that request, says what to do, and costs no backup", async () => {
  const { id, DATA_DIR, backup, spoil } = await crashedVenue();
  spoil("felt.db", (bytes, pages) => overwritten(bytes, pages.tokens));
  const felt = await serve({ DATA_DIR });
  const api = await logIn(felt.url);
  const backups = await namesIn(api);
  expect(await refusal(api.call("GET /api-tokens"))).toMatchObject({ status: 500, code: "data_damaged" });
  expect((await api.call("GET /health/report")).checks.at(-1)).toMatchObject({
    state: "fault",
    advice: [expect.anything(), expect.stringMatching(/restore the last good backup/)],
  });
  await buyIn(api, id, "Di");
  await api.call("POST /backups");
  expect((await whenIdle(api)).fault).toContain(
    `is damaged; to go back to the last good backup, run felt restore ${backup}`,
  );
  expect(await namesIn(api)).toEqual(backups);
  expect(felt.output.stderr).toContain(`felt restore ${backup}`);
});
