import { setTimeout as sleep } from "node:timers/promises";
import type { JoinCode } from "#contract/core/mesh.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { makeVenueCode } from "./codes.ts";
import { checkDomainName, checkRecords } from "./domains.ts";
import type { MachineKind } from "./names.ts";
import { changePlace } from "./places.ts";
import type { Runner } from "./runner.ts";
import type { Scope } from "./settings.ts";
import { isMember, readPlace, type Place } from "./store.ts";

/** A longer pass goes on after the reply. */
const LONGEST_WAIT_MS = 5000;

export interface Running extends Scope {
  runner: Runner;
}

/** Notes an admin's action, in the transaction that makes it. */
export type Note = (tx: Tx, place: Place) => Promise<void>;

export function needMesh(mesh: Running | null): Running {
  return mesh ?? refuse("no_mesh", "This Core has no mesh.");
}

export async function syncBriefly({ runner }: Running, approvedIds?: string[]): Promise<void> {
  await Promise.race([runner.sync(approvedIds), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
}

const placeOf = ({ db }: Scope, venueId: string): Promise<Place | undefined> =>
  db.asVenue(venueId, (tx) => readPlace(tx, venueId));

async function afterSync(mesh: Running, venueId: string): Promise<Place> {
  await syncBriefly(mesh);
  return changePlace(mesh, venueId, (_, place) => Promise.resolve(place));
}

/** A venue may ask in the moment after it has enrolled. */
async function awaitPlace(mesh: Running, venueId: string): Promise<void> {
  const place = await placeOf(mesh, venueId);
  if (!isMember(place) || !place.sighting?.isReady) await syncBriefly(mesh);
}

export async function setPort(mesh: Running, venueId: string, port: number): Promise<Place> {
  await awaitPlace(mesh, venueId);
  await changePlace(mesh, venueId, (tx) => tx.run("UPDATE mesh_places SET port = $1", [port]));
  return afterSync(mesh, venueId);
}

export async function askForCode(
  mesh: Running,
  venueId: string,
  { kind, port }: { kind: MachineKind; port?: number },
): Promise<JoinCode> {
  await (port === undefined ? awaitPlace(mesh, venueId) : setPort(mesh, venueId, port));
  return makeVenueCode(mesh, venueId, kind);
}

export async function checkDomain(mesh: Running, venueId: string): Promise<Place> {
  const place = await placeOf(mesh, venueId);
  if (place) await checkRecords(mesh, place);
  return afterSync(mesh, venueId);
}

export async function setDomain(
  mesh: Running,
  venueId: string,
  name: string | null,
  note?: Note,
): Promise<Place> {
  await awaitPlace(mesh, venueId);
  await changePlace(mesh, venueId, async (tx, place) => {
    if (name !== null) await checkDomainName(mesh, tx, name);
    await note?.(tx, place);
    await tx.run(
      "UPDATE mesh_places SET domain = $1, is_verified = false, domain_check = NULL WHERE domain IS DISTINCT FROM $1",
      [name],
    );
  });
  return checkDomain(mesh, venueId);
}

function peerIdsOf({ sighting }: Place): (string | undefined)[] {
  const { box, displays = [], leaving = [] } = sighting ?? {};
  return [box?.id, ...displays.map(({ id }) => id), ...leaving];
}

/** The wish is stored first, so it is carried out even if Netbird is away now. */
export async function dismiss(
  mesh: Running,
  venueId: string,
  kind: MachineKind,
  id?: string,
  note?: Note,
): Promise<Place> {
  const peerId = await changePlace(mesh, venueId, async (tx, place) => {
    const { box, displays = [] } = place.sighting ?? {};
    const machine = (kind === "box" ? box : displays.find((each) => each.id === id)) ?? refuseMissing(kind);
    const present = peerIdsOf(place);
    const dismissed = new Set([...place.dismissed.filter((each) => present.includes(each)), machine.id]);
    await tx.run("UPDATE mesh_places SET dismissed = $1", [[...dismissed]]);
    await note?.(tx, place);
    return machine.id;
  });
  const place = await afterSync(mesh, venueId);
  if (peerIdsOf(place).includes(peerId))
    throw new Problem(
      503,
      "mesh_unavailable",
      `The ${kind} is still on the mesh. Core takes it off as soon as it can.`,
    );
  return place;
}
