import { Resolver } from "node:dns/promises";
import { refuse, refuseField } from "#domain/refusal.ts";
import { errorCode } from "#leaf/platform/plain-error.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { isUnder } from "./names.ts";
import type { Scope } from "./settings.ts";
import { PLACES, type DomainCheck, type Place } from "./store.ts";
import { recordsFor } from "./views.ts";

const [DNS_TIMEOUT_MS, MOST_AT_ONCE] = [1500, 50];
const NO_RECORD = ["ENOTFOUND", "ENODATA", "EBADNAME"];
const NOT_PUBLIC = ["internal", "local", "localhost", "lan", "home.arpa"];

/** Refuses a name that is Core's, Netbird's or a hosted venue's. Another venue's is kept from it by the CNAME. */
export async function checkDomainName({ settings, urls }: Scope, tx: Tx, name: string): Promise<void> {
  const { publicDomain } = settings;
  if (publicDomain === null) refuse("no_proxy", "This mesh has no proxy, so it cannot serve a domain.");
  if (NOT_PUBLIC.some((ending) => isUnder(name, ending)))
    refuseField("name", "Must be a name on the public internet.");
  const hosted = await tx.asPlatform(() =>
    tx.rows<{ url: string }>(
      "SELECT replace(pattern, '*.', '') AS url FROM hosts UNION SELECT url FROM hosted_venues WHERE host_name = $1 AND ending IS NULL",
      [name],
    ),
  );
  const addresses = [urls.pages, urls.link, settings.url, ...hosted.map(({ url }) => url)];
  const own = [
    publicDomain,
    ...addresses.filter((url) => URL.canParse(url)).map((url) => new URL(url).hostname),
  ];
  if (own.some((each) => isUnder(name, each) || isUnder(each, name)))
    refuseField("name", "That name is Core's. Give one of the venue's own, such as poker.example.com.");
}

/** Null if DNS gives no answer, which says nothing about the records. */
async function lookUp(servers: string[], names: string[]): Promise<DomainCheck["targets"] | null> {
  const resolver = new Resolver({ timeout: DNS_TIMEOUT_MS, tries: 2 });
  if (servers.length > 0) resolver.setServers(servers);
  const answers = await Promise.all(
    names.map((name) =>
      resolver.resolveCname(name).then(
        ([target]) => target?.toLowerCase().replace(/\.$/, "") ?? null,
        (error: unknown) => (NO_RECORD.includes(errorCode(error)) ? null : undefined),
      ),
    ),
  );
  return answers.includes(undefined) ? null : (answers as DomainCheck["targets"]);
}

export async function checkRecords({ db, settings }: Scope, place: Place): Promise<void> {
  const { venueId, domain, slug, tag } = place;
  if (domain === null || settings.publicDomain === null) return;
  const records = recordsFor(domain, slug, settings.publicDomain);
  const found = await lookUp(
    settings.dnsServers,
    records.map(({ name }) => name),
  );
  const targets = found ?? place.domainCheck?.targets ?? [null, null];
  const [isOwn, isValid] = records.map(({ target }, at) => targets[at] === target);
  // Netbird looks for its record only once, so that one may go.
  const isVerified = found ? isOwn && (isValid || place.isVerified) : place.isVerified;
  const check: DomainCheck = { at: new Date().toISOString(), targets, isUnanswered: !found };
  await db.asPlatform(async (tx) => {
    // It points to one venue at a time, so it has left any other.
    if (found && isVerified)
      await tx.run(
        "UPDATE mesh_places SET is_verified = false, domain_check = NULL WHERE domain = $2 AND venue_id <> $1 AND is_verified",
        [venueId, domain],
      );
    await tx.run(
      `UPDATE mesh_places SET is_verified = coalesce($4, is_verified), domain_check = $5
       WHERE venue_id = $1 AND domain = $2 AND tag = $3`,
      [venueId, domain, tag, found && isVerified, check],
    );
  });
}

/** Every five minutes while a domain waits, and each hour after that. */
export async function checkDueRecords(scope: Scope): Promise<void> {
  const due = await scope.db.asPlatform((tx) =>
    tx.rows<Place>(`${PLACES} WHERE domain IS NOT NULL AND tag IS NOT NULL AND (domain_check IS NULL
        OR (domain_check->>'at')::timestamptz < now() - CASE WHEN is_verified THEN 60 ELSE 5 END * interval '1 minute')
      ORDER BY domain_check->>'at' NULLS FIRST LIMIT ${MOST_AT_ONCE}`),
  );
  await Promise.all(due.map((place) => checkRecords(scope, place)));
}
