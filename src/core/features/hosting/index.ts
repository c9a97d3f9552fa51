import type { HostedPin, HostedVenueView, HostReport, HostView } from "#contract/core/hosting.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { pageOfRows } from "#leaf/platform/http/paging.ts";
import { hostedUrl } from "../../platform/hosts.ts";
import type { Caller, Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { recordAction } from "../activity/index.ts";
import { addVenue, lockVenue } from "../venues/index.ts";
import { askForPin, type Owner } from "./pin.ts";

const HOSTS = `
  SELECT id, name, url, store, pattern, started_at, report, lease_ends_at > now() AS is_answering,
    (SELECT count(*) FROM hosted_venues WHERE owner = hosts.id AND ending IS NULL) AS venues
  FROM hosts`;

const VIEWS = `
  SELECT venue_id AS id, venues.name, host_name, hosted.url, fault, hosts.name AS owner, fence, ended_at,
    coalesce(ending, CASE WHEN hosts.id IS NULL THEN 'unowned' ELSE state END) AS state
  FROM hosted_venues hosted JOIN venues USING (venue_id)
  LEFT JOIN hosts ON hosts.id = hosted.owner AND lease_ends_at > now() AND ending IS NULL
  WHERE ending IS DISTINCT FROM 'deleted'`;

interface HostRow extends Omit<HostView, keyof HostReport> {
  store: string;
  report: HostReport;
}

const viewOf = async (tx: Tx, id: string): Promise<HostedVenueView> =>
  (await tx.row<HostedVenueView>(`${VIEWS} AND venue_id = $1`, [id])) ?? refuseMissing("venue");

const hasEnded = ({ state }: HostedVenueView): boolean => state === "moved" || state === "closed";

const noHost = (): never => refuse("no_host", "No host is running for it. Start one with felt core host.");

/** What an admin does to hosted venues. Their hosts read it from the database. */
export function addHostingRoutes(router: Router, platform: Platform): void {
  const { db, secrets, urls } = platform;

  const change = (id: string, admin: Caller, did: string, edit: string): Promise<HostedVenueView> =>
    db.asPlatform(async (tx) => {
      await lockVenue(tx, id);
      await recordAction(tx, admin, `${did} the hosted venue ${(await viewOf(tx, id)).name}`, id);
      await tx.run(`UPDATE hosted_venues SET ${edit} WHERE venue_id = $1`, [id]);
      return viewOf(tx, id);
    });

  async function newPin(id: string): Promise<HostedPin> {
    const owner = await db.asPlatform(async (tx) => {
      if (hasEnded(await viewOf(tx, id))) refuse("venue_closed", "This venue is no longer served here.");
      const sql = `SELECT id, hosts.url, host_name FROM hosted_venues JOIN hosts ON id = owner WHERE venue_id = $1`;
      return (await tx.row<Owner>(sql, [id])) ?? noHost();
    });
    return askForPin(secrets, owner);
  }

  router.answer("GET /admin/hosts", async () => {
    const rows = await db.asPlatform((tx) => tx.rows<HostRow>(`${HOSTS} ORDER BY name`));
    const items = rows.map(({ id, name, pattern, startedAt, isAnswering, venues, report }) => ({
      ...{ id, name, pattern, startedAt, isAnswering, venues },
      ...report,
    }));
    return { items, nextCursor: null };
  });
  router.answer("GET /admin/hosted-venues", async ({ query: { q = "", limit, cursor = "0" } }) => {
    const sql = `${VIEWS} AND strpos(lower(venues.name || ' ' || host_name), lower($1)) > 0
      ORDER BY lower(venues.name), venue_id LIMIT $2 OFFSET $3`;
    const rows = await db.asPlatform((tx) => tx.rows<HostedVenueView>(sql, [q, limit + 1, cursor]));
    return pageOfRows(
      rows,
      limit,
      () => Number(cursor) + limit,
      (row) => row,
    );
  });
  router.answer("POST /admin/hosted-venues", async ({ body: { name, hostName }, caller }) => {
    if (hostName === new URL(urls.pages).hostname) refuseField("hostName", "That is Core's own name.");
    const id = await db.asPlatform(async (tx) => {
      const host =
        (await tx.row<HostRow>(`${HOSTS} WHERE lease_ends_at > now() ORDER BY venues LIMIT 1`)) ?? noHost();
      const added = await addVenue(tx, name);
      const isFree = await tx.run(
        `INSERT INTO hosted_venues (venue_id, host_name, url, store, owner) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (host_name) DO NOTHING`,
        [added, hostName, hostedUrl(host.pattern, hostName), host.store, host.id],
      );
      await recordAction(tx, caller, `Added the hosted venue ${name}, at ${hostName}`, added);
      return isFree ? added : refuseField("hostName", "Another venue has this name.");
    });
    const logIn = await newPin(id).catch(() => null);
    return { ...(await db.asPlatform((tx) => viewOf(tx, id))), logIn };
  });
  router.answer("GET /admin/hosted-venues/{id}", ({ params }) =>
    db.asPlatform((tx) => viewOf(tx, params.id)),
  );
  router.answer("POST /admin/hosted-venues/{id}/reset-pin", async ({ params: { id }, caller }) => {
    const made = await newPin(id);
    await db.asPlatform(async (tx) =>
      recordAction(tx, caller, `Reset the PIN of ${(await viewOf(tx, id)).name}`, id),
    );
    return made;
  });
  router.answer("POST /admin/hosted-venues/{id}/close", ({ params, caller }) =>
    change(
      params.id,
      caller,
      "Closed",
      "ending = coalesce(ending, 'closed'), ended_at = coalesce(ended_at, now())",
    ),
  );
  router.answer("POST /admin/hosted-venues/{id}/reopen", ({ params, caller }) =>
    change(params.id, caller, "Reopened", "ending = NULL, ended_at = NULL, must_join = true"),
  );
  router.answer("DELETE /admin/hosted-venues/{id}", ({ params: { id }, caller }) =>
    db.asPlatform(async (tx) => {
      await lockVenue(tx, id);
      const venue = await viewOf(tx, id);
      if (!hasEnded(venue)) refuse("venue_in_use", "Close the venue first.");
      await tx.run("UPDATE hosted_venues SET ending = 'deleted' WHERE venue_id = $1", [id]);
      await recordAction(tx, caller, `Deleted the hosted copy of ${venue.name}`, id);
      return {};
    }),
  );
}
