import { expect, test } from "vitest";
import { bust, created, edit, enter, given, undo } from "#test/support/given.ts";
import { floorNeed } from "../lifecycle/attention.ts";
import { formatSummary } from "./summary.ts";

const settings = { format: { kind: "sitAndGo" }, maxPlayers: 3 };
const start = { type: "start" };
const filling = given(created(settings, { players: ["ann", "bob"] }));
const full = filling.when(enter("cat"));

test("it is ready to start when its last seat is sold, and not before", () => {
  expect(filling.read(formatSummary)).toMatchObject({ nextStep: null, sitAndGo: { seats: 3, seatsLeft: 1 } });
  filling.when(start).isRefused("not_full");
  expect(full.read(floorNeed)).toBe("start");
  expect(full.when(undo("ann enters")).read(floorNeed)).toBe(null);
  full.when(enter("dan")).isRefused("tournament_full");
});

test("made smaller, it starts with those who came", () => {
  filling.when(edit({ maxPlayers: 2 }), start).leaves({ stage: "playing" });
});

test("nobody comes in once it has started, so the last bust ends it", () => {
  const playing = full.when(start, bust("cat"));
  playing.when(enter("dan", { isOverride: true })).isRefused("sit_and_go_started");
  playing.when({ type: "reopenRegistration" }).isRefused("sit_and_go_started");
  expect(playing.when(bust("bob")).leaves({ stage: "completed" }).results.ann).toEqual([1, 6000]);
});

test("the wrong player's seat can go to the right one after the start", () => {
  const mended = full.when(start, undo("ann enters"), enter("dan", { isOverride: true }));
  mended.when(enter("eve", { isOverride: true })).isRefused("sit_and_go_started");
});

test.each([
  ["maxPlayers", { format: { kind: "sitAndGo" } }],
  ["format.satellite.seatValue", { format: { kind: "satellite" } }],
  ["rebuy.max", { format: { kind: "headsUp" }, rebuy: { max: 1, chips: 100 } }],
  ["isCountsOnly", { format: { kind: "multiFlight" }, isCountsOnly: true }],
])("settings that do not fit a format are refused at %s", (path, patch) => {
  given(created())
    .when(edit(patch))
    .isRefused("invalid_request", { faults: [{ path: `settings.${path}` }] });
});

test("the format is fixed once someone has entered", () => {
  filling
    .when(edit({ format: { kind: "shootout" } }))
    .isRefused("invalid_request", { faults: [{ path: "settings.format.kind" }] });
});
