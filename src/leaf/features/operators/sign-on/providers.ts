import type { ProviderView } from "#contract/sign-on.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { signOn } from "../tables.ts";

export type SavedProvider = Omit<typeof signOn.$inferSelect, "id">;

/** A venue has one, or none. */
export interface Providers {
  get: () => SavedProvider | null;
  set: (change: Change, provider: SavedProvider | null) => void;
}

export function providerView(provider: SavedProvider | null): ProviderView | null {
  if (!provider) return null;
  const { name, issuer, clientId, groupsClaim, groups, needsSecondFactor, clientSecret } = provider;
  return { name, issuer, clientId, groupsClaim, groups, needsSecondFactor, hasSecret: clientSecret !== null };
}

export function createProviders(db: Database): Providers {
  const get = (): SavedProvider | null => db.select().from(signOn).get() ?? null;
  return {
    get,
    set(change, provider) {
      const before = get();
      db.delete(signOn).run();
      if (provider)
        db.insert(signOn)
          .values({ ...provider, id: 1 })
          .run();
      const [kind, id] = ["signOnProvider", "venue"];
      recordEdit(change, { kind, id, before: providerView(before), after: providerView(provider) });
      if (before?.clientSecret && provider?.clientSecret && before.clientSecret !== provider.clientSecret)
        change.append({ stream: `${kind}:${id}`, type: "secretChanged", payload: { name: provider.name } });
    },
  };
}
