import { eq } from "drizzle-orm";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import type { Outbound } from "#leaf/platform/outbound/index.ts";
import { newSecret } from "./signature.ts";
import { webhooks, type Webhook } from "./tables.ts";

const MAX_WEBHOOKS = 20;
const OLD_SECRET_SIGNS_MS = 24 * 60 * 60_000;

type Fields = Pick<Webhook, "name" | "url" | "isEnabled" | "retryMinutes">;

export interface Endpoints {
  all: () => Webhook[];
  find: (id: string) => Webhook | undefined;
  get: (id: string) => Webhook;
  add: (change: Change, fields: Fields) => Webhook;
  edit: (change: Change, id: string, fields: Partial<Fields>) => Webhook;
  remove: (change: Change, id: string) => Webhook;
  rotateSecret: (change: Change, id: string) => Webhook;
  secretsOf: (webhook: Webhook) => string[];
}

/** All that the journal and saved replies may hold. */
export function withoutSecrets({ id, name, url, isEnabled, retryMinutes }: Webhook): Omit<Fields, "url"> & {
  id: string;
  origin: string;
} {
  return { id, name, origin: new URL(url).origin, isEnabled, retryMinutes };
}

export function createEndpoints({ db, machine, time }: Platform, outbound: Outbound): Endpoints {
  const all = (): Webhook[] => db.select().from(webhooks).orderBy(webhooks.name).all();
  const find: Endpoints["find"] = (id) => db.select().from(webhooks).where(eq(webhooks.id, id)).get();
  const get = (id: string): Webhook => find(id) ?? refuseMissing("webhook");

  function save(change: Change, before: Webhook | null, after: Webhook): Webhook {
    const { id, name, url } = after;
    if (all().some((other) => other.id !== id && fold(other.name) === fold(name)))
      refuseField("name", "Another webhook has this name.");
    const fault = url === before?.url ? undefined : outbound.faultOf(url);
    if (fault) refuseField("url", fault);
    db.insert(webhooks).values(after).onConflictDoUpdate({ target: webhooks.id, set: after }).run();
    recordEdit(change, {
      kind: "webhook",
      id,
      before: before && withoutSecrets(before),
      after: withoutSecrets(after),
    });
    const note = (type: string): number =>
      change.append({ stream: `webhook:${id}`, type, payload: { name } });
    if (before && before.url !== url) note("addressChanged");
    if (before && before.secret !== after.secret) note("secretReplaced");
    return after;
  }

  return {
    all,
    find,
    get,
    add(change, fields) {
      if (all().length >= MAX_WEBHOOKS)
        refuse("too_many_webhooks", `A venue has at most ${MAX_WEBHOOKS} webhooks. Delete one first.`);
      const secrets = { secret: newSecret(), oldSecret: null, oldSecretUntilMs: null };
      return save(change, null, { id: machine.newId(), ...fields, ...secrets });
    },
    edit(change, id, fields) {
      const before = get(id);
      return save(change, before, { ...before, ...fields });
    },
    remove(change, id) {
      const before = get(id);
      db.delete(webhooks).where(eq(webhooks.id, id)).run();
      recordEdit(change, { kind: "webhook", id, before: withoutSecrets(before), after: null });
      return before;
    },
    rotateSecret(change, id) {
      const before = get(id);
      const old = { oldSecret: before.secret, oldSecretUntilMs: time.nowMs() + OLD_SECRET_SIGNS_MS };
      return save(change, before, { ...before, ...old, secret: newSecret() });
    },
    secretsOf: ({ secret, oldSecret, oldSecretUntilMs }) =>
      oldSecret && time.nowMs() < (oldSecretUntilMs ?? 0) ? [secret, oldSecret] : [secret],
  };
}
