import type { PersonView } from "#contract/core/people.ts";
import { refuseMissing } from "#domain/refusal.ts";
import type { Secrets } from "../../platform/secrets.ts";
import type { Tx } from "../../platform/storage/database.ts";

/** The sealed part. */
export type Profile = Omit<PersonView, "id" | "pagePath" | "createdAt">;

/** These need the platform's role. */
export interface PeopleStore {
  get: (tx: Tx, id: string) => Promise<PersonView>;
  /** Whatever changes a profile or its links takes this first. */
  lock: (tx: Tx, id: string) => Promise<PersonView>;
  list: (tx: Tx, ids: string[]) => Promise<PersonView[]>;
  byHandle: (tx: Tx, handle: string) => Promise<PersonView | undefined>;
  byPageId: (tx: Tx, pageId: string) => Promise<PersonView | undefined>;
  save: (tx: Tx, person: PersonView) => Promise<void>;
  photoOf: (tx: Tx, id: string) => Promise<Buffer | null>;
  blind: (handle: string) => string;
}

interface Row {
  id: string;
  pageId: string;
  profile: Buffer;
  createdAt: string;
}

export function createPeopleStore(secrets: Secrets): PeopleStore {
  const blind = (handle: string): string => secrets.blind(`handle ${handle}`);

  async function where(tx: Tx, condition: string, value: unknown): Promise<PersonView[]> {
    const sql = `SELECT id, page_id, profile, created_at FROM people WHERE ${condition}`;
    return (await tx.rows<Row>(sql, [value])).map(({ pageId, profile, ...row }) => ({
      ...row,
      ...(secrets.unseal(profile) as Profile),
      pagePath: `/p/${pageId}`,
    }));
  }

  return {
    blind,
    get: async (tx, id) => (await where(tx, "id = $1", id))[0] ?? refuseMissing("profile"),
    lock: async (tx, id) => (await where(tx, "id = $1 FOR UPDATE", id))[0] ?? refuseMissing("profile"),
    list: (tx, ids) => where(tx, "id = ANY($1)", ids),
    byHandle: async (tx, handle) => (await where(tx, "handle_blind = $1", blind(handle)))[0],
    byPageId: async (tx, pageId) => (await where(tx, "page_id = $1", pageId))[0],
    async save(tx, { id, pagePath: _, createdAt: __, ...profile }) {
      const values = [id, blind(profile.handle), secrets.seal(profile)];
      await tx.run("UPDATE people SET handle_blind = $2, profile = $3 WHERE id = $1", values);
    },
    async photoOf(tx, id) {
      const row = await tx.row<{ bytes: Buffer }>("SELECT bytes FROM people_photos WHERE person_id = $1", [
        id,
      ]);
      return row ? secrets.unsealBytes(row.bytes) : null;
    },
  };
}
