import { listed } from "#domain/words.ts";
import type { Facts } from "./facts.ts";
import { stepOf, type Step } from "./step.ts";
import {
  differingFields,
  fingerprintOf,
  kindOf,
  PATHS,
  type Ledger,
  type Made,
  type Thing,
} from "./things.ts";
import type { Wanted } from "./wanted.ts";

export interface Writes {
  steps: Step[];
  /** Things that are as they should be, and that Core's record has yet to show so. */
  settled: Made[];
  /** What cannot be made because someone else's thing has its domain. */
  clashes: Wanted[];
}

const FIELD_WORDS: Record<string, string | undefined> = {
  enabled: "being switched on",
  source_posture_checks: "posture checks",
  distribution_groups: "groups",
  enable_search_domain: "use as a search domain",
  pass_host_header: "passing of the host name",
  auth: "log-in at the proxy",
  content: "address",
  ttl: "time to live",
};

function sentenceFor({ title, body }: Wanted, thing: Thing | undefined, isDrift: boolean): string {
  if (!thing) return isDrift ? `Make ${title} again: it was deleted in Netbird` : `Make ${title}`;
  if (!isDrift) return `Update ${title}`;
  const fields = differingFields(body, thing.body).map((field) => FIELD_WORDS[field] ?? field);
  return `Put back ${title}: someone changed its ${listed(fields)}`;
}

/** Three are compared: what is wanted, what Core last wrote, and what is there. Drift is where only the last differs. */
export function writesOf(wanted: Wanted[], { made, find }: Ledger, strangers: Thing[]): Writes {
  const writes: Writes = { steps: [], settled: [], clashes: [] };
  const taken = new Set(
    strangers.flatMap(({ kind, body }) => (typeof body.domain === "string" ? `${kind} ${body.domain}` : [])),
  );
  const coming = new Map<string, Step>();

  for (const each of wanted) {
    const { key, title, ownerId, body } = each;
    const [thing, before, fingerprint] = [find(key), made.get(key), fingerprintOf(body)];
    const makes = { key, title, ownerId, fingerprint, netbirdId: thing?.id ?? null };
    if (thing && fingerprintOf(thing.body) === fingerprint) {
      const fields = ["title", "ownerId", "fingerprint", "netbirdId"] as const;
      if (fields.some((field) => before?.[field] !== makes[field])) writes.settled.push(makes);
      continue;
    }
    const awaited = each.needs.filter((need) => !find(need)).map((need) => coming.get(need));
    if (each.isHeld || awaited.includes(undefined)) continue;
    if (taken.has(`${kindOf(key)} ${String(body.domain)}`)) {
      writes.clashes.push(each);
      continue;
    }
    const isDrift = Boolean(before?.netbirdId) && before?.fingerprint === fingerprint;
    const step: Step = {
      ...{ id: `write ${key}`, ownerId, makes, isLater: awaited.length > 0 },
      sentence: sentenceFor(each, thing, isDrift),
      reason: isDrift || awaited.some((other) => other?.reason === "drift") ? "drift" : "change",
      request: thing
        ? { method: "PUT", path: thing.path, body: { ...thing.kept, ...body } }
        : { method: "POST", path: each.path, body },
    };
    coming.set(key, step);
    writes.steps.push(step);
  }
  return writes;
}

/** Netbird checks a domain's records when it is added, and after that only when asked. */
export function validationsOf({ snapshot }: Facts, wanted: Wanted[], { find }: Ledger): Step[] {
  const pending = new Set(snapshot.domains?.filter(({ validated }) => !validated).map(({ id }) => id));
  return wanted.flatMap(({ key, title, ownerId }) => {
    const id = kindOf(key) === "domain" ? find(key)?.id : undefined;
    if (id === undefined || !pending.has(id)) return [];
    const path = `${PATHS.domain}/${id}/validate`;
    return stepOf({ method: "GET", path }, `Have Netbird check the records of ${title}`, ownerId);
  });
}

export function settingsOf({ snapshot: { account } }: Facts): Step[] {
  if (account.settings.lazy_connection_enabled !== false) return [];
  const body = { settings: { ...account.settings, lazy_connection_enabled: true } };
  const sentence =
    "Turn on lazy connections, so that a tunnel opens only when it is used. This holds for every peer of the account";
  return [
    {
      ...stepOf({ method: "PUT", path: `/accounts/${account.id}`, body }, sentence, null),
      reason: "account",
    },
  ];
}
