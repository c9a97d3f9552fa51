import type { Welcome } from "#contract/core/journal.ts";
import type { Request } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { nudge } from "../../platform/nats.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Nights } from "../nights/index.ts";
import type { Records } from "../records/index.ts";
import { lockVenue } from "../venues/index.ts";
import { refuseField } from "#domain/refusal.ts";
import { epochsOf, heldOf, SUPERSEDED, takeOver } from "./epochs.ts";

export interface Scope extends Platform {
  nights: Nights;
  records: Records;
}

interface Standing extends Pick<Welcome, "recordsPosition" | "mustRotate" | "superseded" | "parked"> {
  brokerJwt: Buffer;
}

export async function welcome(
  scope: Scope,
  tx: Tx,
  { caller, body }: Request<"POST /link/hello">,
): Promise<Welcome> {
  const { lineage, report } = body;
  const { id, epoch, keyId } = caller;
  const isWhole = lineage.every(
    ({ first, last }, at) => first === (lineage[at - 1]?.last ?? 0) + 1 && last >= first,
  );
  if (
    !isWhole ||
    lineage.at(-1)?.epoch !== epoch ||
    new Set(lineage.map((span) => span.epoch)).size < lineage.length
  )
    refuseField("lineage", "Must run from position 1 to the caller's epoch, with no gap and no epoch twice.");

  const venue = await lockVenue(tx, id);
  const isNew = !(await epochsOf(tx)).some((each) => each.epoch === epoch);
  const takesOver = venue.epoch !== epoch && (isNew || body.takesOver);
  const isFenced = venue.epoch !== epoch && !takesOver;
  if (takesOver) {
    await takeOver(tx, scope.nights, id, lineage);
    nudge(scope.nats.core, tx, id, "hello");
  }
  if (!isFenced) {
    // Another version may have more to say in its records.
    const isUpgraded = await tx.row("SELECT FROM venues WHERE report->>'version' <> $1", [report.version]);
    if (takesOver || isUpgraded) await scope.records.askForAll(tx);
    await tx.run("UPDATE venues SET last_seen_at = now(), report = $1", [report]);
  }
  const held = await heldOf(tx, lineage);
  await tx.run("UPDATE epochs SET committed = $2 WHERE epoch = $1 AND committed IS DISTINCT FROM $2", [
    epoch,
    held.position,
  ]);

  const { brokerJwt, ...standing } = (await tx.row<Standing>(
    `UPDATE venue_keys SET last_used_at = now() WHERE id = $1
     RETURNING broker_jwt, rotate_at <= now() AS must_rotate, (SELECT records_position FROM venues),
       (SELECT count(*) ${SUPERSEDED}) AS superseded, (SELECT count(*) FROM events WHERE is_parked) AS parked`,
    [keyId],
  )) as Standing;
  return {
    ...{
      ...standing,
      isFenced,
      name: venue.name,
      coreUrl: scope.urls.pages,
      latestDelivery: venue.latestDelivery,
    },
    ...{ committed: held.position, committedEventId: held.eventId },
    broker: { url: scope.urls.broker, jwt: scope.secrets.unseal(brokerJwt) as string },
  };
}
