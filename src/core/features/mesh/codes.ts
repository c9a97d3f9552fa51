import { randomBytes } from "node:crypto";
import * as z from "zod";
import {
  JOIN_CODE_MINUTES,
  JOIN_CODE_PREFIX,
  MAX_MESH_DISPLAYS,
  MAX_OPEN_JOIN_CODES,
  type JoinCode,
} from "#contract/core/mesh.ts";
import { refuse } from "#domain/refusal.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { coreGroupOf, groupOf, keyNameOf, prefixOf, type MachineKind } from "./names.ts";
import { changePlace } from "./places.ts";
import { keyOf } from "./plan/things.ts";
import type { Scope } from "./settings.ts";
import { forget } from "./store.ts";

/** The least that Netbird's API allows. */
const KEY_LIFE_SECONDS = 86_400;

interface Booking {
  kind: MachineKind | "core";
  keyName: string;
  groupIds: string[];
  expiresAt: string;
}

/** A code is counted before its key is made, so that requests side by side cannot pass a limit. */
async function book(
  tx: Tx,
  kind: Booking["kind"],
  ownerId: string | null,
  prefix: string,
  groups: string[],
): Promise<Booking> {
  const made = await tx.rows<{ netbirdId: string }>(
    "SELECT netbird_id FROM mesh_things WHERE key = ANY($1) AND netbird_id IS NOT NULL",
    [groups.map((name) => keyOf("group", name))],
  );
  if (made.length < groups.length)
    refuse(
      "mesh_not_ready",
      "Core has yet to make this machine's groups on the mesh. Try again in a minute.",
    );
  if ((await openCodes(tx, ownerId)).length >= MAX_OPEN_JOIN_CODES)
    refuse(
      "too_many_join_codes",
      `${MAX_OPEN_JOIN_CODES} codes are still unused. Use one, or wait up to an hour until one ends.`,
    );
  const keyName = keyNameOf(prefix, randomBytes(4).toString("hex"));
  const expiresAt = new Date(Date.now() + JOIN_CODE_MINUTES * 60_000).toISOString();
  await tx.run("INSERT INTO mesh_codes VALUES ($1, $2, $3, $4)", [keyName, ownerId, kind, expiresAt]);
  return { kind, keyName, expiresAt, groupIds: made.map(({ netbirdId }) => netbirdId) };
}

const openCodes = (tx: Tx, ownerId: string | null): Promise<{ kind: string }[]> =>
  tx.rows("SELECT kind FROM mesh_codes WHERE owner_id IS NOT DISTINCT FROM $1 AND expires_at > now()", [
    ownerId,
  ]);

async function issue(
  { db, netbird, settings }: Scope,
  booking: Booking,
  hostName: string,
): Promise<JoinCode> {
  const { kind, keyName, groupIds, expiresAt } = booking;
  const body = {
    name: keyName,
    type: "one-off",
    usage_limit: 1,
    expires_in: KEY_LIFE_SECONDS,
    auto_groups: groupIds,
  };
  try {
    const reply = z.object({ key: z.string().regex(/^[\w-]+$/) });
    const { key } = await netbird.send({ method: "POST", path: "/setup-keys", body }, reply);
    return { code: [JOIN_CODE_PREFIX, kind, hostName, key, settings.url].join(), expiresAt };
  } catch (error) {
    // If it was made all the same, the next plan removes it.
    await db.asPlatform((tx) => forget(tx, [keyName]));
    throw error;
  }
}

export async function makeVenueCode(scope: Scope, venueId: string, kind: MachineKind): Promise<JoinCode> {
  const [booking, hostName] = await changePlace(scope, venueId, async (tx, place) => {
    const prefix = prefixOf(scope.mark, place);
    const groups = [groupOf(prefix, kind), groupOf(scope.mark, kind)];
    const booked = await tx.asPlatform(() => book(tx, kind, venueId, prefix, groups));
    if (kind === "box") return [booked, place.slug] as const;

    const coming = (await tx.asPlatform(() => openCodes(tx, venueId))).filter((code) => code.kind === kind);
    if (coming.length + (place.sighting?.displays?.length ?? 0) > MAX_MESH_DISPLAYS)
      refuse(
        "too_many_displays",
        `A venue can have ${MAX_MESH_DISPLAYS} displays on the mesh. Remove one first.`,
      );
    const sql =
      "UPDATE mesh_places SET latest_display = latest_display + 1 RETURNING latest_display AS number";
    return [booked, `${place.slug}-display-${(await tx.row<{ number: number }>(sql))?.number ?? 0}`] as const;
  });
  return issue(scope, booking, hostName);
}

export async function makeCoreCode(scope: Scope): Promise<JoinCode> {
  const booking = await scope.db.asPlatform((tx) =>
    book(tx, "core", null, scope.mark, [coreGroupOf(scope.mark)]),
  );
  return issue(scope, booking, "felt-core");
}
