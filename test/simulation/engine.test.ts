import { expect, test } from "vitest";
import { COMMAND_TYPES } from "#domain/tournament/decide.ts";
import { formatCommands } from "#domain/tournament/formats/commands.ts";
import { seedsFor, USUAL_RUNS } from "./choices.ts";
import { simulate } from "./simulate.ts";
import { slices } from "./slices.ts";

const seeds = seedsFor();

test(`${seeds.length} random tournaments keep every rule`, { timeout: 60_000 + seeds.length * 1000 }, () => {
  const reached = new Set();
  for (const seed of seeds) simulate(seed, (name) => reached.add(name));
  if (seeds.length < USUAL_RUNS) return;

  const neverRefused = slices.flatMap((slice) => slice.neverRefused ?? []);
  // formats.test.ts answers for the rest.
  const types = COMMAND_TYPES.filter((type) => !(type in formatCommands));
  const wanted = [
    ...types.map((type) => `${type} accepted`),
    ...types.filter((type) => !neverRefused.includes(type)).map((type) => `${type} refused`),
    ...slices.flatMap((slice) => slice.reaches ?? []),
  ];
  expect(
    wanted.filter((name) => !reached.has(name)),
    "what the simulation never met",
  ).toEqual([]);
  expect(neverRefused.filter((type) => reached.has(`${type} refused`))).toEqual([]);
});
