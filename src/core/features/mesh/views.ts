import { LINK_NAME } from "#contract/core/enrolment.ts";
import type { MeshPlace } from "#contract/core/mesh-admin.ts";
import type { OwnDomain, VenueMesh } from "#contract/core/mesh.ts";
import { ZONE } from "./names.ts";
import type { MeshSettings } from "./settings.ts";
import type { Place } from "./store.ts";

/** The first shows whose the domain is, since it names one venue. Netbird looks for the second. */
export const recordsFor = (
  domain: string,
  slug: string,
  cluster: string,
): { name: string; target: string }[] => [
  { name: domain, target: `${slug}.${cluster}` },
  { name: `validation.${domain}`, target: cluster },
];

function whyNotServed(status: string | undefined): string {
  if (status === "certificate_failed")
    return "The proxy could not get a certificate. If the domain has CAA records, they must allow the proxy's authority.";
  return status === "pending" || status === "certificate_pending"
    ? "The proxy is getting its certificate."
    : "The proxy does not serve it yet. If this lasts, tell Core's admin.";
}

function domainSentence(place: Place, domain: string, records: OwnDomain["records"]): string {
  const { domainCheck: check, sighting } = place;
  if (place.isVerified) {
    if (sighting?.services?.[domain] === "active") return `The venue is at https://${domain}.`;
    if (sighting?.validated !== domain)
      return "Its records are right. The proxy has yet to accept the domain.";
    return sighting.box
      ? `Its records are right. ${whyNotServed(sighting.services?.[domain])}`
      : "Its records are right. It is served once the box has joined.";
  }
  if (check?.isUnanswered) return "DNS did not answer. Core looks again every few minutes.";
  const at = records.findIndex(({ isFound }) => !isFound);
  const [wrong, found] = [records[at], check?.targets[at]];
  if (!wrong) return "Core has yet to look at its records.";
  return found
    ? `${wrong.name} points to ${found}, and must point to ${wrong.target}.`
    : `${wrong.name} has no CNAME record yet. A new one can take an hour to show.`;
}

function ownDomainOf(place: Place, cluster: string | null): OwnDomain | null {
  const { domain, slug, domainCheck: check, isVerified, sighting } = place;
  if (domain === null || cluster === null) return null;
  const records = recordsFor(domain, slug, cluster).map((record, at) => ({
    ...record,
    isFound: check?.targets[at] === record.target,
  }));
  return {
    ...{ name: domain, cnameTarget: `${slug}.${cluster}`, records, checkedAt: check?.at ?? null },
    state: isVerified ? (sighting?.services?.[domain] === "active" ? "live" : "verified") : "waiting",
    detail: domainSentence(place, domain, records),
  };
}

/** Netbird's own words can name other venues, so they are for admins alone. */
export function venueMeshOf({ url, publicDomain }: MeshSettings, place: Place): VenueMesh {
  const { isReady = false, box = null, displays = [], services = {}, fault = null } = place.sighting ?? {};
  const host = publicDomain && `${place.slug}.${publicDomain}`;
  const isPublished = host !== null && services[host] === "active";
  const unserved = host !== null && box && !isPublished ? whyNotServed(services[host]) : null;
  return {
    state: isReady ? (box ? "joined" : "ready") : "preparing",
    detail: fault ? "Core could not set everything up, and keeps trying. Its admin can see why." : unserved,
    ...{ managementUrl: url, boxName: `${place.slug}.${ZONE}`, coreName: LINK_NAME, isPublished, displays },
    url: host && `https://${host}`,
    ownDomain: ownDomainOf(place, publicDomain),
    box: {
      ...{ isJoined: box !== null, isConnected: box?.isConnected ?? false, port: place.port },
      ...{ address: box?.address ?? null, lastSeenAt: box?.lastSeenAt ?? null },
    },
  };
}

export const placeViewOf = (settings: MeshSettings, place: Place): MeshPlace => ({
  ...{ id: place.venueId, name: place.name, state: place.state, fault: place.sighting?.fault ?? null },
  view: place.tag === null ? null : venueMeshOf(settings, place),
});
