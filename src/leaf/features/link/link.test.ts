import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { HOSTED_LIMITS } from "#leaf/platform/hosted.ts";
import { refusal } from "../../../../test/support/api.ts";
import { standInCore } from "../../../../test/support/stand-in-core.ts";
import { scratchFolder, startVenue } from "../../../../test/support/venue.ts";
import { eventually } from "../../../../test/support/wire.ts";

const hosted = { url: "https://anchor.core.example", limits: HOSTED_LIMITS, requireOwner: () => undefined };
const enrol = ({ api }, code) => api.call("POST /core/enrol", { body: { code } });

test.each([
  ["the demo", { isCutOffFromCore: true }, "core_cut_off"],
  ["a hosted venue", { hosted }, "venue_is_hosted"],
])("%s calls no Core that a code or its data names", async (_, options, code) => {
  const core = await standInCore();
  const box = await startVenue();
  await enrol(box, core.code);
  await eventually(() => expect(core.calls).toContain("records"));
  const dataDir = scratchFolder();
  box.sql("VACUUM INTO ?", join(dataDir, "felt.db"));
  await box.api.call("POST /core/leave");
  await box.restart();

  core.calls.length = 0;
  const venue = await startVenue({ dataDir, machine: box.machine, ...options });
  venue.pass(1000);
  expect((await refusal(enrol(venue, core.code))).code).toBe(code);
  expect((await refusal(venue.api.call("POST /core/leave"))).code).toBe(code);
  await refusal(venue.api.call("POST /core/keys/rotate"));
  await sleep(300);
  expect(core.calls).toEqual([]);
});

test("any member of staff can tell that the venue has joined, and a day of lag is a fault", async () => {
  const core = await standInCore();
  const venue = await startVenue();
  const viewer = await venue.addOperator("Vera", "viewer");
  const view = async (topic) => (await viewer.call("GET /views", { query: { topic } })).views[0].data;
  expect(await view("core/membership")).toEqual({ core: null });

  await enrol(venue, core.code);
  await eventually(async () => expect((await venue.api.call("GET /core")).core.state).toBe("offline"));
  expect(await view("core/membership")).toEqual({
    core: { venueId: core.venueId, name: "The Anchor", url: "https://core.example" },
  });
  const stateOfSync = () => venue.link().status().core.check.state;
  expect(stateOfSync()).toBe("warning");
  venue.machine.pass(25 * 3_600_000);
  expect(stateOfSync()).toBe("fault");
});
