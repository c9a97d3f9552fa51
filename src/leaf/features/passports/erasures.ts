import { refuse } from "#domain/refusal.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Delivered } from "../link/index.ts";
import { recordAbout, type Dependencies } from "./dependencies.ts";

/** Or anyone could be rid of a bar by erasing themself. */
const BARRED =
  "They are barred, so it is for an admin to erase them, from the barred list, or to lift the bar.";

export const isSpared = ({ journal }: Dependencies, id: string): boolean =>
  journal.search({ stream: `player:${id}`, types: ["sparedFromErasure"] }, 1).length > 0;

/** Those of these records that were merged with the player's, until staff found them to be somebody else's. */
function partedFrom({ journal, players }: Dependencies, id: string, ids: string[]): string[] {
  const own = players.keptIdOf(id);
  const pairs = ids.flatMap((each) =>
    journal
      .search({ stream: `player:${each}`, types: ["unmerged"] }, 1)
      .map(({ payload }) => [each, String(payload.keptId)].map(players.keptIdOf)),
  );
  const others = pairs.filter((pair) => pair.includes(own)).flat();
  return ids.filter((each) => players.keptIdOf(each) !== own && others.includes(players.keptIdOf(each)));
}

/** Core and this box may each know of merges that the other does not, and nobody else's record may be lost to that. */
export function receiveErasure(
  scope: Dependencies,
  change: Change,
  { key, body }: Delivered<"erasure">,
): void {
  const { players, erasure } = scope;
  if (!body) return;
  const named = [...new Set([key, ...body.playerIds])].filter(players.has);
  const parted = players.has(key) ? partedFrom(scope, key, named) : [];
  for (const id of parted)
    if (!players.isErased(id) && !isSpared(scope, id)) recordAbout(scope, change, id, "sparedFromErasure");

  const isAnothers = (id: string): boolean =>
    !named.includes(id) && (body.spared.includes(id) || players.rowOf(id).passport !== null);
  for (const id of named.filter((each) => !parted.includes(each))) {
    if (players.isErased(id)) continue;
    for (const other of players.idsOf(id).filter(isAnothers)) players.part(change, id, other);
    const obstacle = players.get(id).barred ? BARRED : erasure.obstacleTo(id);
    if (obstacle !== null)
      refuse("not_erasable_yet", `A player has had their Felt profile erased. ${obstacle}`);
    erasure.erase(change, id);
  }
}
