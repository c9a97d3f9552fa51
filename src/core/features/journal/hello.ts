import { wordSchema, type Welcome } from "#contract/core/journal.ts";
import { refuseField } from "#domain/refusal.ts";
import type { Request } from "../../platform/http/router.ts";
import { nudge } from "../../platform/nats.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { lockVenue } from "../venues/index.ts";
import { findEpoch, heldAmong, TALLY, type Head, type Scope } from "./store.ts";

interface Standing extends Pick<Welcome, "recordsPosition" | "mustRotate" | "superseded" | "parked"> {
  brokerJwt: Buffer;
}

/** It only changes who the writer is. The old tail is superseded by the batch that parts from it. */
async function takeOver({ records, nats }: Scope, tx: Tx, venueId: string, epochs: string[]): Promise<void> {
  await tx.run("INSERT INTO epochs SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING", [venueId, epochs]);
  await tx.run("UPDATE venues SET epoch = $1", [epochs.at(-1)]);
  await records.askForAll(tx);
  nudge(nats.core, tx, venueId, "hello");
}

async function latestHeld(tx: Tx, marks: string[], head: Head | null, mustCount: boolean): Promise<number> {
  if (head && head.eventId === marks[0]) return head.position;
  const held = (await heldAmong(tx, marks)).filter(({ isSuperseded }) => !(mustCount && isSuperseded));
  return Math.max(0, ...held.map(({ position }) => position));
}

export async function welcome(
  scope: Scope,
  tx: Tx,
  { caller, body }: Request<"POST /link/hello">,
): Promise<Welcome> {
  const { earlierEpochs, marks, report } = body;
  const { id, epoch, keyId } = caller;
  if (!wordSchema.safeParse(epoch).success) refuseField("epoch", "Must be 1 to 300 characters.");

  const venue = await lockVenue(tx, id);
  const known = await findEpoch(tx, epoch);
  if (!known) await takeOver(scope, tx, id, [...earlierEpochs, epoch]);
  const isFenced = known !== undefined && venue.epoch !== epoch;
  if (!isFenced) {
    // Another version may have more to say in its records.
    if (await tx.row("SELECT FROM venues WHERE report->>'version' <> $1", [report.version]))
      await scope.records.askForAll(tx);
    await tx.run("UPDATE venues SET last_seen_at = now(), report = $1", [report]);
  }
  const isTakingOver = !isFenced && !known?.hasWritten;
  const committed = await latestHeld(tx, marks, known?.head ?? null, isTakingOver);

  const { brokerJwt, ...standing } = (await tx.row<Standing>(
    `UPDATE venue_keys SET last_used_at = now() WHERE id = $1
     RETURNING broker_jwt, rotate_at <= now() AS must_rotate, (SELECT records_position FROM venues), ${TALLY}`,
    [keyId],
  )) as Standing;
  return {
    ...{ ...standing, isFenced, committed, name: venue.name, latestDelivery: venue.latestDelivery },
    coreUrl: scope.urls.pages,
    head: isFenced || isTakingOver ? null : known.head,
    broker: { url: scope.urls.broker, jwt: scope.secrets.unseal(brokerJwt) as string },
  };
}
