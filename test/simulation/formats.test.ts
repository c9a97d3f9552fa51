// Every format, under all the usual random commands and its own.
import { expect, test } from "vitest";
import { formatCommands } from "#domain/tournament/formats/commands.ts";
import { seedsFor, USUAL_RUNS } from "./choices.ts";
import { formats, slicesOf } from "./formats/index.ts";
import { simulate } from "./simulate.ts";

const SHARE = 0.4;
const seeds = seedsFor(SHARE);
const timeout = 60_000 + seeds.length * 1000;

test.each(Object.keys(formats))(
  `%s: ${seeds.length} random tournaments keep every rule`,
  { timeout },
  (name) => {
    const format = formats[name];
    const reached = new Set();
    for (const seed of seeds) simulate(seed, (met) => reached.add(met), undefined, slicesOf(name));
    if (seeds.length < USUAL_RUNS * SHARE) return;
    const wanted = [...format.reaches, "completed"];
    expect(
      wanted.filter((met) => !reached.has(met)),
      "what the simulation never met",
    ).toEqual([]);
  },
);

test("every command of a format is one that its simulation must see accepted and refused", () => {
  const wanted = Object.values(formats).flatMap(({ reaches }) => reaches);
  const outcomes = Object.keys(formatCommands).flatMap((type) => [`${type} accepted`, `${type} refused`]);
  expect(wanted).toEqual(expect.arrayContaining(outcomes));
});
