import * as z from "zod";
import { NetbirdError } from "./netbird/client.ts";
import { idSchema } from "./netbird/snapshot.ts";
import type { Step } from "./plan/step.ts";
import type { Scope } from "./settings.ts";
import { forget, recordThing } from "./store.ts";

/** Core's record is written before a thing is asked for, so whatever happens to the answer, the next plan knows of it. */
export async function takeStep({ db, netbird }: Scope, { request, makes, removes }: Step): Promise<void> {
  const isNew = makes?.netbirdId === null;
  if (isNew) await db.asPlatform((tx) => recordThing(tx, makes));
  try {
    if (makes) {
      const { id } = await netbird.send(request, z.object({ id: idSchema }));
      await db.asPlatform((tx) => recordThing(tx, { ...makes, netbirdId: id }));
    } else await netbird.send(request, z.unknown());
  } catch (error) {
    const status = error instanceof NetbirdError ? error.status : 0;
    // It was plainly refused, so one of that name which turns up is someone else's.
    if (isNew && status >= 400 && status < 500) await db.asPlatform((tx) => forget(tx, [makes.key]));
    if (status !== 404 || request.method !== "DELETE") throw error;
  }
  if (removes) await db.asPlatform((tx) => forget(tx, [removes]));
}
