import { meshDelivery, type VenueMesh } from "#contract/core/mesh.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { readMeta, writeMeta } from "#leaf/platform/storage/meta.ts";

const KEY = "mesh";

/** Core's last word on the venue's place. It holds no secret, and is kept so that a box starts on the mesh with Core away. */
export interface MeshStore {
  get: () => VenueMesh | null;
  put: (change: Change, mesh: VenueMesh | null) => void;
  /** Resolves with what stores Core's answer, unless a delivery that may be newer has overtaken it. */
  expect: (answer: Promise<VenueMesh>) => Promise<(change: Change) => void>;
}

export function createMeshStore({ db, topics, hosted }: Platform): MeshStore {
  const saved = meshDelivery.safeParse(JSON.parse(readMeta(db, KEY) ?? "null"));
  let current: VenueMesh | null = saved.data ?? null;

  function put(change: Change, mesh: VenueMesh | null): void {
    const before = current;
    writeMeta(db, KEY, JSON.stringify(mesh));
    current = mesh;
    change.onRollback(() => (current = before));
    change.afterCommit(() => topics.changed("mesh"));
  }

  return {
    put,
    // A box's backup may bring its place to a hosted venue.
    get: () => (hosted ? null : current),
    async expect(answer) {
      const before = current;
      const mesh = meshDelivery.parse(await answer);
      return (change) => {
        if (current === before) put(change, mesh);
      };
    },
  };
}
