import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "../src/domain/random.ts";
import { fold } from "../src/domain/words.ts";
import { createRecords } from "../src/leaf/features/players/records.ts";
import { createSearch } from "../src/leaf/features/players/search.ts";
import { createPlayerStore } from "../src/leaf/features/players/store.ts";
import { createChanges } from "../src/leaf/platform/journal/change.ts";
import { createTopics } from "../src/leaf/platform/live/topics.ts";
import { thisMachine } from "../src/leaf/platform/machine.ts";
import { openDatabase } from "../src/leaf/platform/storage/database.ts";
import { HAN, peopleOf, several, type Person } from "./lib/people.ts";
import { percentile, rounded } from "./lib/figures.ts";

const PLAYERS = 50_000;
const QUERIES = 100;
const PAGE = 30;
const TARGET_MS = 20;

const random = seededRandom(1);
const people = peopleOf(PLAYERS, random);

const dataDir = mkdtempSync(join(tmpdir(), "felt-bench-"));
const db = openDatabase(dataDir);
const machine = thisMachine();
const records = createRecords({ db, machine });
const store = createPlayerStore({ db, machine, topics: createTopics(Date.now, console.error) }, records);
const search = createSearch(db, records);

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Processor time as well, because a busy machine does not stretch that. */
function measured(texts: string[], work: (text: string) => unknown): { wallMs: number[]; cpuMs: number[] } {
  const runs = texts.map((text) => {
    const before = process.cpuUsage();
    const wallMs = timed(() => work(text));
    const { user, system } = process.cpuUsage(before);
    return { wallMs, cpuMs: (user + system) / 1000 };
  });
  return { wallMs: runs.map(({ wallMs }) => wallMs), cpuMs: runs.map(({ cpuMs }) => cpuMs) };
}

const addingMs = timed(() =>
  createChanges(db, machine, console.error).transact(null, (change) => {
    for (const person of people) store.add(change, person);
  }),
);
db.$client.exec("UPDATE players SET visits = serial * 7919 % 60 WHERE serial % 10 = 0");

/** Swaps two neighbouring letters near the end. */
const swapped = (text: string): string => text.replace(/(\S)(\S)(\S?)$/, "$2$1$3");
const classes: Record<string, (person: Person) => string> = {
  "one letter": ({ name }) => name[0],
  "two letters": ({ name }) => name.slice(0, 2),
  "two initials": ({ name }) => name.replace(/(\S)\S*/g, "$1"),
  "first name": ({ name }) => name.split(" ")[0],
  "whole name": ({ name }) => name,
  "words reversed": ({ name }) => name.split(" ").reverse().join(" "),
  "typo in a first name": ({ name }) => swapped(name.split(" ")[0]),
  "typo in a whole name": ({ name }) => swapped(name),
  Chinese: () => several(HAN, 1 + random(2), random),
  email: ({ email }) => email,
  "end of a phone number": ({ phone }) => phone.slice(-4),
};

/** The baseline forgives no typo and no change of order, and looks at names alone. */
const like = db.$client.prepare(
  "SELECT * FROM players NOT INDEXED WHERE folded_name LIKE ? ORDER BY visits DESC, folded_name LIMIT ?",
);
const at = (times: number[], share: number): number => rounded(percentile(times, share));

const rows = Object.entries(classes).map(([query, textOf]) => {
  const texts = Array.from({ length: QUERIES }, () => textOf(people[random(PLAYERS / 20) * 20 + 1]));
  const find = (text: string): unknown[] => search.find({ text, seesContacts: true, offset: 0, limit: PAGE });
  const felt = measured(texts, find);
  const scan = measured(texts, (text) => like.all(`%${fold(text)}%`, PAGE));
  return {
    query,
    "median, ms": at(felt.wallMs, 0.5),
    "95th, ms": at(felt.wallMs, 0.95),
    "CPU median": at(felt.cpuMs, 0.5),
    "CPU 95th": at(felt.cpuMs, 0.95),
    answered: texts.filter((text) => find(text).length > 0).length,
    "LIKE median, ms": at(scan.wallMs, 0.5),
    "LIKE CPU median": at(scan.cpuMs, 0.5),
    "LIKE answered": texts.filter((text) => like.all(`%${fold(text)}%`, 1).length > 0).length,
  };
});

console.log(
  `\nSearch among ${PLAYERS} players: ${QUERIES} queries of each class, ${PAGE} rows each, beside a LIKE scan`,
);
console.table(rows);
const worst = (column: "95th, ms" | "CPU 95th"): number => Math.max(...rows.map((row) => row[column]));
console.log(
  `The worst 95th percentile is ${worst("95th, ms")} ms, or ${worst("CPU 95th")} ms of CPU; the target is ${TARGET_MS} ms`,
);
console.log(`Adding a player, with journal and index: ${Math.round((addingMs / PLAYERS) * 1000)} µs`);
db.$client.close();
rmSync(dataDir, { recursive: true });
