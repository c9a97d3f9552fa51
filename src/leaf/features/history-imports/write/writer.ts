import type { Details } from "#domain/players/details.ts";
import type { House } from "../house.ts";
import { digestOfMade } from "../links.ts";
import { historyLinks, type LinkKind } from "../tables.ts";

/** One import under way. */
export interface Writer extends House {
  importId: string;
  /** Records what a key stands for, for later imports and for an undo. */
  link: (
    kind: LinkKind,
    key: string,
    id: string,
    made: { isMade: boolean; filled?: Partial<Details> },
  ) => void;
  /** Notes it for this import alone. */
  know: (kind: LinkKind, key: string, id: string) => void;
  idOf: (kind: LinkKind, key: string) => string | undefined;
}

export function createWriter(house: House): Writer {
  const importId = house.machine.newId();
  const ids = new Map<string, string>();
  const know: Writer["know"] = (kind, key, id) => void ids.set(`${kind} ${key}`, id);
  return {
    ...{ ...house, importId, know },
    idOf: (kind, key) => ids.get(`${kind} ${key}`),
    link(kind, key, id, made) {
      const digest = made.isMade ? digestOfMade(house, kind, id) : null;
      const row = { kind, key, id, importId, digest, filled: null, ...made };
      house.db
        .insert(historyLinks)
        .values(row)
        .onConflictDoUpdate({ target: [historyLinks.kind, historyLinks.key], set: row })
        .run();
      know(kind, key, id);
    },
  };
}
