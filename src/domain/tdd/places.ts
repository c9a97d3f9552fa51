import type { Save, SavedPlayer } from "./save.ts";

export type Field = ReadonlyMap<string, SavedPlayer>;

export const isStillIn = ({ Buyins }: SavedPlayer): boolean => Buyins.length > 0 && !Buyins.at(-1)?.BustOut;

/** A save holds no places. They follow from each player's last bust, and those who went out together share the best. */
export function placesOf({ Players }: Save, field: Field, isFinished: boolean): Map<string, number> {
  const behind = new Map(
    Players.Chops.Chops.flatMap(({ Portions }) =>
      Portions.map(([id, { RelativeRank }]) => [id, RelativeRank]),
    ),
  );
  const order = [...field]
    .filter(([, { Buyins }]) => Buyins.length > 0)
    .map(([id, { Buyins }]) => ({
      id,
      outMs: Buyins.at(-1)?.BustOut?.Time ?? Number.MAX_SAFE_INTEGER,
      behind: behind.get(id) ?? 0,
    }))
    .sort((a, b) => b.outMs - a.outMs || a.behind - b.behind);
  const places = new Map<string, number>();
  for (const [index, { id, outMs, behind }] of order.entries()) {
    const above = order[index - 1];
    const shared = above?.outMs === outMs && above.behind === behind ? places.get(above.id) : undefined;
    if (isFinished || outMs < Number.MAX_SAFE_INTEGER) places.set(id, shared ?? index + 1);
  }
  return places;
}
