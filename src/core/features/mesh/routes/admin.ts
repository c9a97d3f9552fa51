import { MESH_STATES, type MeshOverview, type MeshPlace } from "#contract/core/mesh-admin.ts";
import { refuse } from "#domain/refusal.ts";
import { counted, fold } from "#domain/words.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Caller, Router } from "../../../platform/http/router.ts";
import type { Database } from "../../../platform/storage/database.ts";
import { pageOfQuery } from "../../../platform/storage/paging.ts";
import { recordAction } from "../../activity/index.ts";
import { venueView } from "../../venues/index.ts";
import { makeCoreCode } from "../codes.ts";
import { NetbirdError } from "../netbird/client.ts";
import {
  askForCode,
  dismiss,
  needMesh,
  setDomain,
  syncBriefly,
  type Note,
  type Running,
} from "../requests.ts";
import { PLACES, readPlace, readStatus, type Place } from "../store.ts";
import { placeViewOf } from "../views.ts";

function explain(error: unknown): never {
  throw error instanceof NetbirdError ? new Problem(503, "mesh_unavailable", error.message) : error;
}

function overviewOf({ db, settings, mark }: Running): Promise<MeshOverview> {
  return db.asPlatform(async (tx) => {
    const { fault, progress, report } = await readStatus(tx);
    const counts = await tx.rows<{ state: string; count: number }>(
      "SELECT state, count(*) FROM mesh_places GROUP BY state",
    );
    const venues = MESH_STATES.map((state) => [
      state,
      counts.find((each) => each.state === state)?.count ?? 0,
    ]);
    return {
      ...{ managementUrl: settings.url, publicDomain: settings.publicDomain, mark, fault, progress, report },
      venues: Object.fromEntries(venues) as MeshOverview["venues"],
    };
  });
}

export function addAdminRoutes(router: Router, db: Database, running: Running | null): void {
  const record = (admin: Caller, what: string, venueId?: string): Promise<void> =>
    db.asPlatform((tx) => recordAction(tx, admin, what, venueId));
  const noting =
    (admin: Caller, what: (place: Place) => string): Note =>
    (tx, place) =>
      recordAction(tx, admin, what(place), place.venueId);
  const replyOf = (place: Place | undefined): { place: MeshPlace | null } => ({
    place: running && place ? placeViewOf(running.settings, place) : null,
  });

  router.answer("GET /admin/mesh", async () => ({ mesh: running && (await overviewOf(running)) }));

  router.answer("POST /admin/mesh/refresh", async ({ caller }) => {
    const mesh = needMesh(running);
    await record(caller, "Had Core look at the mesh again");
    await syncBriefly(mesh);
    return { mesh: await overviewOf(mesh) };
  });

  router.answer("POST /admin/mesh/apply", async ({ caller, body }) => {
    const mesh = needMesh(running);
    const { report, waiting } = await db.asPlatform(readStatus);
    if (report?.planId !== body.planId)
      refuse("plan_changed", "The plan has changed. Read it again, then apply it.");
    await record(caller, `Applied the mesh's plan of ${counted(report.steps.length, "step")}`);
    // Only what the admin was shown. Drift that has come since waits for the next.
    await syncBriefly(mesh, waiting);
    return { mesh: await overviewOf(mesh) };
  });

  router.answer("POST /admin/mesh/keys", async ({ caller }) => {
    const code = await makeCoreCode(needMesh(running)).catch(explain);
    await record(caller, "Made a code for a machine of Core's to join the mesh");
    return code;
  });

  router.answer("GET /admin/mesh/venues", async ({ query }) => {
    const { settings } = needMesh(running);
    const sql = `${PLACES} WHERE strpos(concat_ws(' ', folded_name, slug, domain), $1) > 0 AND ($2::text IS NULL OR state = $2)
      ORDER BY state NOT IN ('trouble', 'drifted'), state = 'withdrawn', folded_name, venue_id`;
    const wanted = [fold(query.q ?? ""), query.state ?? null];
    const page = await db.asPlatform((tx) => pageOfQuery<Place>(tx, sql, wanted, query));
    return { ...page, items: page.items.map((place) => placeViewOf(settings, place)) };
  });

  router.answer("GET /admin/venues/{id}/mesh", ({ params: { id } }) =>
    db.asVenue(id, async (tx) => {
      await venueView(tx, id);
      return replyOf(await readPlace(tx, id));
    }),
  );

  router.answer("POST /admin/venues/{id}/mesh/keys", async ({ caller, params: { id }, body }) => {
    const code = await askForCode(needMesh(running), id, body).catch(explain);
    const { name } = await db.asVenue(id, (tx) => venueView(tx, id));
    await record(caller, `Made a code for a ${body.kind} of ${name} to join the mesh`, id);
    return code;
  });

  router.answer("DELETE /admin/venues/{id}/mesh/machines/{machineId}", async ({ caller, params }) => {
    const kind = params.machineId === "box" ? "box" : "display";
    const note = noting(
      caller,
      ({ name }) => `Took ${kind === "box" ? "the box" : "a display"} of ${name} off the mesh`,
    );
    return replyOf(await dismiss(needMesh(running), params.id, kind, params.machineId, note));
  });

  router.answer("PUT /admin/venues/{id}/mesh/domain", async ({ caller, params: { id }, body }) => {
    const note = noting(caller, ({ name, domain }) => {
      if (body.name === null) return `Removed the own domain of ${name}`;
      return body.name === domain
        ? `Checked the records of ${domain}`
        : `Gave ${name} the domain ${body.name}`;
    });
    return replyOf(await setDomain(needMesh(running), id, body.name, note));
  });
}
