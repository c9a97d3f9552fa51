import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { MeshState } from "#contract/core/mesh-admin.ts";
import { DEFAULT_BOX_PORT, MESH_KEY } from "#contract/core/mesh.ts";
import { refuse } from "#domain/refusal.ts";
import { hashOf } from "../../platform/secrets.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Deliveries } from "../deliveries/index.ts";
import { lockVenue, VENUE_VIEWS, venueView } from "../venues/index.ts";
import { slugFor } from "./names.ts";
import type { Member } from "./plan/facts.ts";
import type { Scope } from "./settings.ts";
import { isMember, PLACES, readPlace, type Place } from "./store.ts";
import { venueMeshOf } from "./views.ts";

const hashOfView = ({ settings }: Scope, place: Place): string | null =>
  place.tag === null ? null : hashOf(JSON.stringify(venueMeshOf(settings, place)));

/** Sends the venue its place as it now stands. Lock the venue first. */
async function tell(scope: Scope, tx: Tx, venueId: string): Promise<void> {
  const place = await readPlace(tx, venueId);
  if (!isMember(place)) return;
  await scope.deliveries.send(tx, venueId, "mesh", MESH_KEY, venueMeshOf(scope.settings, place));
  await tx.run("UPDATE mesh_places SET told_hash = $2 WHERE venue_id = $1", [
    venueId,
    hashOfView(scope, place),
  ]);
}

export function changePlace<Result>(
  scope: Scope,
  venueId: string,
  work: (tx: Tx, place: Place & Member) => Promise<Result>,
): Promise<Result> {
  return scope.db.asVenue(venueId, async (tx) => {
    await lockVenue(tx, venueId);
    const place = await readPlace(tx, venueId);
    if (!isMember(place))
      refuse(
        "not_on_mesh",
        "This venue has no place on the mesh. One with a box of its own gets it on enrolling.",
      );
    const result = await work(tx, place);
    await tell(scope, tx, venueId);
    return result;
  });
}

/** The next plan removes all that it had in Netbird, even if it has enrolled again by then. Lock the venue first. */
export async function withdraw(deliveries: Deliveries, tx: Tx, venueId: string): Promise<void> {
  const wasMember = await tx.run(
    `UPDATE mesh_places SET tag = NULL, state = 'withdrawing', sighting = NULL, told_hash = NULL, dismissed = '{}',
       is_verified = false, domain_check = NULL
     WHERE venue_id = $1 AND tag IS NOT NULL`,
    [venueId],
  );
  if (wasMember === 0) return;
  await tx.asPlatform(() => tx.run("DELETE FROM mesh_codes WHERE owner_id = $1", [venueId]));
  await deliveries.send(tx, venueId, "mesh", MESH_KEY, null);
}

/** Gives a place to each enrolled venue with a box of its own, and takes it from any other. One worker at a time. */
export async function settlePlaces({ db, deliveries }: Scope): Promise<void> {
  const [unsettled, slugs] = await db.asPlatform(
    async (tx) =>
      [
        await tx.rows<{ id: string }>(`
      SELECT id FROM ${VENUE_VIEWS} LEFT JOIN mesh_places ON venue_id = id
      WHERE (standing = 'enrolled' AND NOT is_hosted) <> (tag IS NOT NULL) ORDER BY created_at, id`),
        await tx.rows<{ slug: string }>("SELECT slug FROM mesh_places"),
      ] as const,
  );
  const taken = new Set(slugs.map(({ slug }) => slug));
  for (const { id } of unsettled)
    await db.asVenue(id, async (tx) => {
      await lockVenue(tx, id);
      const { name, standing, isHosted } = await venueView(tx, id);
      if (standing !== "enrolled" || isHosted) return withdraw(deliveries, tx, id);
      const place = await tx.row<{ slug: string }>(
        `INSERT INTO mesh_places (venue_id, slug, tag, port) VALUES ($1, $2, $3, $4)
         ON CONFLICT (venue_id) DO UPDATE SET tag = $3, state = 'preparing' RETURNING slug`,
        [id, slugFor(name, taken), randomBytes(3).toString("hex"), DEFAULT_BOX_PORT],
      );
      taken.add(place?.slug ?? "");
    });
}

export interface News {
  /** Of the place as it was when Core looked. */
  tag: string | null;
  sighting: Place["sighting"];
  state: MeshState;
}

/** Stores what was seen and tells the venues. It writes only for those where something has changed. */
export async function spreadNews(scope: Scope, newsOf: (place: Place) => News | undefined): Promise<void> {
  for (const place of await scope.db.asPlatform((tx) => tx.rows<Place>(PLACES))) {
    const { tag, sighting, state } = newsOf(place) ?? place;
    const isSame = isDeepStrictEqual([sighting, state], [place.sighting, place.state]);
    if (isSame && hashOfView(scope, place) === place.toldHash) continue;
    await scope.db.asVenue(place.venueId, async (tx) => {
      await lockVenue(tx, place.venueId);
      const sql = "UPDATE mesh_places SET sighting = $2, state = $3 WHERE tag IS NOT DISTINCT FROM $1";
      await tx.run(sql, [tag, sighting, state]);
      await tell(scope, tx, place.venueId);
    });
  }
}
