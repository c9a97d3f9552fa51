import type { MeshWarning } from "#contract/core/mesh-admin.ts";
import { LINK_NAME } from "#contract/core/enrolment.ts";
import { counted, listed } from "#domain/words.ts";
import { coreGroupOf, ZONE } from "../names.ts";
import type { Peer, Rule } from "../netbird/snapshot.ts";
import type { Facts } from "./facts.ts";
import type { Machines } from "./machines.ts";
import { keyOf, kindOf, type Ledger, type Thing } from "./things.ts";
import { adminGroupIn, hasProxy, type Wanted } from "./wanted.ts";

/** What the planner has worked out on its way. */
export interface Findings {
  ledger: Ledger;
  machines: Machines;
  /** Of all that is wanted or recorded. */
  keys: string[];
  strangers: Thing[];
  clashes: Wanted[];
}

const warning = (title: string, manualStep: string, isUnsafe = false): MeshWarning => ({
  title,
  manualStep,
  isUnsafe,
});

const some = (names: string[]): string =>
  listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);

/** Someone else's policies that let a venue's machine reach anything, or anything reach one. */
function openings(
  { snapshot }: Facts,
  { ledger, strangers }: Findings,
  groupKeys: string[],
  peers: Peer[],
): MeshWarning[] {
  const exposed = new Set([
    ...snapshot.groups.filter(({ name }) => name === "All").map(({ id }) => id),
    ...groupKeys.map((key) => ledger.find(key)?.id ?? ""),
    ...peers.flatMap(({ id, groups }) => [id, ...groups]),
  ]);
  const opens = (rule: Rule): boolean =>
    rule.enabled &&
    rule.action === "accept" &&
    [...rule.sources, ...rule.destinations, rule.sourceResource?.id, rule.destinationResource?.id].some(
      (id) => id && exposed.has(id),
    );
  const strangerIds = new Set(strangers.filter(({ kind }) => kind === "policy").map(({ id }) => id));
  return snapshot.policies
    .filter(({ id, enabled, rules }) => strangerIds.has(id) && enabled && rules.some(opens))
    .map(({ name }) =>
      warning(
        `The policy “${name}” opens venues to more than Core allows`,
        "Core did not make it, and leaves it alone. In Netbird, under Access Control, switch it off, or narrow it to groups that hold no venue's machines.",
        true,
      ),
    );
}

function access(facts: Facts, findings: Findings): MeshWarning[] {
  const { machines, keys } = findings;
  const coreKey = keyOf("group", coreGroupOf(facts.mark));
  const groupKeys = keys.filter((key) => kindOf(key) === "group" && key !== coreKey);
  const inVenueGroups = groupKeys.filter((key) => key.split(" ").length > 3);
  const joined = new Set(inVenueGroups.flatMap(machines.joined));
  const strays = [...new Set(groupKeys.flatMap(machines.within))].filter((peer) => !joined.has(peer));
  const seen = new Set<Peer>();
  const shared = inVenueGroups.flatMap(machines.within).filter((peer) => seen.has(peer) || !seen.add(peer));
  const misplaced = [...new Set([...strays, ...shared, ...machines.core.filter((peer) => joined.has(peer))])];
  return [
    ...openings(facts, findings, groupKeys, [...joined]),
    ...(misplaced.length === 0
      ? []
      : [
          warning(
            `Core's groups were changed by hand for ${some(misplaced.map(({ name }) => name))}`,
            `In Netbird, under Peers, take each out of the groups that begin with ${facts.mark}. A venue's machine then joins again with a new code.`,
            true,
          ),
        ]),
  ];
}

function features(facts: Facts, { machines }: Findings): (MeshWarning | false)[] {
  const { settings, snapshot } = facts;
  const { jwt_groups_enabled: syncsGroups, lazy_connection_enabled: isLazy } = snapshot.account.settings;
  return [
    (!adminGroupIn(facts) || !syncsGroups) &&
      warning(
        adminGroupIn(facts)
          ? `The members of ${settings.adminGroup} do not follow your identity provider`
          : `No admin can reach a box by SSH: Netbird has no group ${settings.adminGroup}`,
        "In Netbird, under Settings and Groups, turn on JWT group sync with the claim “groups”, and user group propagation. Then have a member of the group sign in to Netbird.",
      ),
    machines.core.length === 0 &&
      warning(
        `No machine of Core's is on the mesh, so ${LINK_NAME} leads nowhere`,
        "Make a code for Core, and join with it on each machine that serves venues.",
      ),
    settings.publicDomain === null &&
      warning(
        "Venues have no public addresses",
        "Run Netbird's reverse proxy, and set CORE_MESH_DOMAIN to its domain.",
      ),
    settings.publicDomain !== null &&
      !hasProxy(facts) &&
      warning(
        `No proxy of Netbird's serves ${settings.publicDomain}`,
        `Netbird's API cannot start one. Run its reverse proxy with NB_PROXY_DOMAIN=${settings.publicDomain}, and point that name and *.${settings.publicDomain} at it.`,
      ),
    snapshot.zones === null &&
      warning(`This Netbird has no DNS zones, so there are no ${ZONE} names`, "Upgrade Netbird."),
    isLazy === undefined && warning("This Netbird has no lazy connections", "Upgrade Netbird."),
  ];
}

/** What Core cannot or will not put right, each with the step to take by hand. */
export function warningsOf(facts: Facts, findings: Findings): MeshWarning[] {
  const leftovers = findings.strangers.flatMap(({ body: { name } }) =>
    typeof name === "string" && name.startsWith(`${facts.mark} `) ? `“${name}”` : [],
  );
  return [
    ...access(facts, findings),
    ...findings.clashes.map(({ title }) =>
      warning(
        `Core cannot make ${title}`,
        "Netbird already has one for that name, which Core did not make. Delete it there, and Core makes its own.",
      ),
    ),
    ...features(facts, findings),
    leftovers.length > 0 &&
      warning(
        `Core has no record of ${counted(leftovers.length, "thing")} with its mark: ${some(leftovers)}`,
        "They are copies, or were made after the backup that Core was restored from. Delete them in Netbird.",
      ),
  ].filter((each) => each !== false);
}
