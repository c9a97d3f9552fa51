import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";
import type { BackupOptions } from "#leaf/features/backups/index.ts";
import { thisMachine } from "#leaf/platform/machine.ts";
import { SPARE_BYTES } from "#leaf/platform/storage/disk.ts";
import { createVenue } from "#leaf/venue.ts";
import { reopeningForRestores } from "./backups/reopening.ts";
import { addressOf, dataDirOf, type Address } from "./environment.ts";
import { keepFirstScreen } from "./first-screen.ts";
import { listen, printWelcome, untilStopped } from "./listen.ts";
import { networkOf } from "./network.ts";
import { publicDir, release, workerFile } from "./release.ts";

/** Returns the address as it was bound, where port 0 has become a real one. */
async function serveUntil(
  ended: Promise<unknown>,
  address: Address,
  dataDir: string,
  backups: BackupOptions,
  onServing: () => void,
): Promise<Address> {
  const venue = await createVenue({
    dataDir,
    machine: thisMachine(),
    release,
    publicDir,
    workerFile,
    spareBytes: SPARE_BYTES,
    ...networkOf(process.env),
    backups,
  });
  try {
    const givenPin = process.env.FELT_ADMIN_PIN || undefined;
    // A given PIN works from the first request. A random one is made only once it can be shown.
    const wasGiven = givenPin !== undefined && (await venue.ensureFirstAdmin(givenPin)) !== null;
    const url = await listen(venue, address);
    const onScreen = await keepFirstScreen(venue, process.env.FELT_SCREEN_FILE);
    const madePin = await venue.ensureFirstAdmin();
    const logIn = madePin
      ? [`Log in   as Admin with PIN ${madePin} (shown only this once)`]
      : wasGiven
        ? ["Log in   as Admin with the PIN in FELT_ADMIN_PIN"]
        : onScreen;
    await printWelcome(url, [`Data     ${dataDir}`, ...logIn]);
    onServing();
    await ended;
    return { ...address, port: (venue.app.server.address() as AddressInfo).port };
  } finally {
    await venue.close();
  }
}

export async function serve(args: string[], onServing: () => void): Promise<void> {
  parseArgs({ args });
  let address = addressOf(process.env);
  const dataDir = dataDirOf(process.env);
  await reopeningForRestores(dataDir, untilStopped(), async (ended, backups) => {
    address = await serveUntil(ended, address, dataDir, backups, onServing);
  });
}
