import type { MeshOverview, MeshState } from "#contract/core/mesh-admin.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Member } from "./plan/facts.ts";
import type { Sighting } from "./plan/sightings.ts";
import type { Made } from "./plan/things.ts";

export interface DomainCheck {
  at: string;
  /** Where the domain's CNAME and that of its `validation` point. */
  targets: [string | null, string | null];
  /** DNS gave no answer, so the targets are those of the check before. */
  isUnanswered: boolean;
}

export interface Place extends Omit<Member, "tag"> {
  tag: string | null;
  domainCheck: DomainCheck | null;
  sighting: (Partial<Sighting> & { fault: string | null }) | null;
  state: MeshState;
  toldHash: string | null;
}

export const PLACES = `SELECT venue_id, name, slug, tag, port, dismissed, domain, is_verified, domain_check, sighting,
  state, told_hash FROM mesh_places JOIN venues USING (venue_id)`;

export const readPlace = (tx: Tx, venueId: string): Promise<Place | undefined> =>
  tx.row<Place>(`${PLACES} WHERE venue_id = $1`, [venueId]);

export const isMember = (place: Place | undefined): place is Place & Member => Boolean(place?.tag);

export async function recordThing(
  tx: Tx,
  { key, netbirdId, fingerprint, title, ownerId }: Made,
): Promise<void> {
  await tx.run(
    `INSERT INTO mesh_things VALUES ($1, $2, $3, $4, $5)
     ON CONFLICT (key) DO UPDATE SET netbird_id = $2, fingerprint = $3, title = $4, owner_id = $5`,
    [key, netbirdId, fingerprint, title, ownerId],
  );
}

/** Takes the keys of things, and the names of setup keys. */
export async function forget(tx: Tx, keys: string[]): Promise<void> {
  await tx.run("DELETE FROM mesh_things WHERE key = ANY($1)", [keys]);
  await tx.run("DELETE FROM mesh_codes WHERE key_name = ANY($1) OR expires_at <= now()", [keys]);
}

export interface Status extends Pick<MeshOverview, "fault" | "progress" | "report"> {
  corePorts: number[] | null;
  /** The ids of the report's steps that wait for an admin. */
  waiting: string[];
}

export async function readStatus(tx: Tx): Promise<Status> {
  const status = await tx.row<Status>("SELECT core_ports, fault, report, progress, waiting FROM mesh_status");
  return status ?? { corePorts: null, fault: null, report: null, progress: null, waiting: [] };
}

export async function saveStatus(tx: Tx, changes: Partial<Status>): Promise<void> {
  const { corePorts, fault, report, progress, waiting } = { ...(await readStatus(tx)), ...changes };
  await tx.run(
    `INSERT INTO mesh_status VALUES (true, $1, now(), $2, $3, $4, $5)
     ON CONFLICT (is_only) DO UPDATE
     SET core_ports = $1, tried_at = now(), fault = $2, report = $3, progress = $4, waiting = $5`,
    [corePorts, fault, report, progress, waiting],
  );
}
