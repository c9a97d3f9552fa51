import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { randomPin } from "#leaf/features/operators/index.ts";
import { createVenue } from "#leaf/venue.ts";
import { openHouse, STAFF } from "./demo/house.ts";
import { claimablePlayer } from "./demo/portal.ts";
import { steps } from "./demo/story.ts";
import { createTimeline } from "./demo/timeline.ts";
import { addressOf } from "./environment.ts";
import { listen, printWelcome, untilStopped } from "./listen.ts";
import { networkOf } from "./network.ts";
import { publicDir, release, workerFile } from "./release.ts";

export async function demo(args: string[]): Promise<void> {
  parseArgs({ args });
  const address = addressOf(process.env);
  const stopped = untilStopped();
  const dataDir = mkdtempSync(join(tmpdir(), "felt-demo-"));
  process.once("exit", () => {
    rmSync(dataDir, { recursive: true, force: true });
  });

  const timeline = createTimeline(() => {
    venue.pulse();
  });
  const venue = await createVenue({
    dataDir,
    machine: timeline.machine,
    release,
    publicDir,
    workerFile,
    isCutOffFromCore: true,
    ...networkOf(process.env),
  });
  try {
    const pin = process.env.FELT_ADMIN_PIN || randomPin();
    await venue.ensureFirstAdmin(pin);
    const scene = await openHouse(venue, timeline, pin);
    for (const step of steps) await step(scene);
    timeline.goTo(Date.now());

    await printWelcome(await listen(venue, address), [
      `Log in   as Admin with PIN ${pin}`,
      `Staff    ${STAFF.map(({ name, role }) => `${name} (${role})`).join(", ")}, with the same PIN`,
      await claimablePlayer(scene),
      "",
      "The venue and its people are invented. Ctrl+C stops the demo and removes its data.",
    ]);
    await stopped;
  } finally {
    await venue.close();
  }
}
