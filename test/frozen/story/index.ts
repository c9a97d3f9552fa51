import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { backUp, momentOf, restoreFrom } from "#leaf/features/backups/index.ts";
import { createVenue } from "#leaf/venue.ts";
import { openHouse } from "../../../src/cli/demo/house.ts";
import { steps as demo } from "../../../src/cli/demo/story.ts";
import { DAY_MS, MINUTE_MS } from "../../../src/cli/demo/timeline.ts";
import { ADMIN_PIN, logIn } from "../../support/api.ts";
import { fakeMachine } from "../../support/machine.ts";
import { scratchFolder } from "../../support/venue.ts";
import { workerFile } from "../reopen.ts";
import { core } from "./core.ts";
import { devices } from "./devices.ts";
import { formats } from "./formats.ts";
import { mesh } from "./mesh.ts";
import { nights } from "./nights.ts";
import { office } from "./office.ts";
import { passports } from "./passports.ts";
import { people } from "./people.ts";
import { privacy } from "./privacy.ts";
import { series } from "./series.ts";
import { sharing } from "./sharing.ts";

const version = "0.0.0";
const NOW_MS = Date.parse("2026-03-03T20:00:00Z");

/** What the demo lacks. Each step takes the stage below, and uses the API alone. */
const steps = [
  ...devices,
  ...nights,
  ...formats,
  ...office,
  ...people,
  ...privacy,
  ...core,
  ...passports,
  ...sharing,
  ...series,
  ...mesh,
];

function timelineOf(machine, pulse) {
  function pass(ms) {
    machine.pass(Math.max(0, Math.round(ms)));
    pulse();
  }
  return {
    machine,
    goTo: (wallMs) => pass(wallMs - machine.wallMs()),
    wait(minutes) {
      for (let leftMs = minutes * MINUTE_MS; leftMs > 0; leftMs -= MINUTE_MS)
        pass(Math.min(leftMs, MINUTE_MS));
    },
  };
}

/** Runs a venue that uses everything, and stops it in the middle of a night. */
export async function tellStory() {
  // The demo dates its story back from today.
  vi.useFakeTimers({ toFake: ["Date"], now: NOW_MS, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const machine = fakeMachine({ seed: 7, now: new Date(NOW_MS - 10 * DAY_MS).toISOString() });
  const dataDir = scratchFolder();
  const keys = { pin: ADMIN_PIN };
  let [venue, port] = [undefined, 0];
  async function open() {
    venue = await createVenue({
      dataDir,
      machine,
      workerFile,
      backups: { waitMs: DAY_MS },
      network: { httpsAddress: { host: "127.0.0.1", port: 0 } },
      release: { version, build: "story" },
    });
    await venue.ensureFirstAdmin(ADMIN_PIN);
    await venue.app.listen({ host: "127.0.0.1", port });
    port = venue.app.server.address().port;
  }
  async function takeBackup() {
    const file = join(scratchFolder(), "backup");
    await backUp({ dataDir, file, version, moment: momentOf(machine), reason: "manual" });
    return file;
  }
  await open();
  try {
    const timeline = timelineOf(machine, () => venue.pulse());
    const scene = await openHouse(venue, timeline, ADMIN_PIN);
    for (const step of demo) await step(scene);

    const url = `http://127.0.0.1:${port}`;
    const api = await logIn(url);
    keys.session = api.token;
    const stage = {
      url,
      api,
      dataDir,
      /** The secrets and ids that the test needs later. */
      keys,
      players: scene.players,
      wait: timeline.wait,
      /** The rest of the story is of a new epoch, and starts with every clock paused. */
      async restoreBackup() {
        const file = await takeBackup();
        await venue.close();
        machine.reboot(MINUTE_MS);
        await restoreFrom(file, { dataDir, version, machine, author: null });
        await open();
      },
    };
    for (const step of steps) {
      await step(stage).catch((cause) => {
        throw new Error(`The story stopped in ${step.name}: ${cause.message}`, { cause });
      });
    }
    timeline.wait(1);
  } finally {
    await venue.close();
  }
  const now = new Date(machine.wallMs()).toISOString();
  return {
    dataDir,
    backup: readFileSync(await takeBackup()),
    keys,
    moment: { now, bootId: machine.bootId, monotonicMs: machine.monotonicMs() },
  };
}
