import type { PlayerView } from "#contract/players.ts";
import { api } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";

export interface Pair {
  kept: PlayerView;
  duplicate: PlayerView;
}

export async function merge(pair: Pair, onsaved: () => void): Promise<void> {
  const { kept, duplicate } = pair;
  await api.call("POST /players/{id}/merges", { id: kept.id, body: { duplicateId: duplicate.id } });
  toast.success(`Merged ${duplicate.name} into ${kept.name}`, {
    label: "Undo",
    run: () => unmerge(pair, onsaved),
  });
  onsaved();
}

export async function unmerge({ kept, duplicate }: Pair, onsaved: () => void): Promise<void> {
  await api.call("DELETE /players/{id}/merges/{duplicateId}", { id: kept.id, duplicateId: duplicate.id });
  toast.success(`${duplicate.name} is a separate player again`);
  onsaved();
}

export async function tellApart({ kept, duplicate }: Pair, onsaved: () => void): Promise<void> {
  const ids = { id: kept.id, otherId: duplicate.id };
  await api.call("PUT /players/{id}/namesakes/{otherId}", ids);
  toast.success("Noted as two people", {
    label: "Undo",
    run: () => api.call("DELETE /players/{id}/namesakes/{otherId}", ids).then(onsaved),
  });
  onsaved();
}
