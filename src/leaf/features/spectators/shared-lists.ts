import type { Tournament } from "#domain/tournament/state.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Players } from "../players/index.ts";
import { listsOf, type Lists } from "./lists.ts";

type Revised = Lists & { revision: string };

/** Not the clock: a pause must not send a room full of phones to fetch the same lists again. */
const READ = [
  "tables",
  "hands",
  "reseatings",
  "days",
  "stage",
  "registration",
  "balances",
  "publishedPayouts",
  "deal",
  "outcome",
] as const satisfies (keyof Tournament)[];

/** Keeps a tournament's public lists until something that they are made from changes. */
export function shareLists(
  { machine, time }: Platform,
  players: Players,
): (tournament: Tournament) => Revised {
  const kept = new WeakMap<Tournament["entries"], { from: unknown[]; lists: Revised }>();
  let names = { revision: players.revision(), byId: new Map<string, string | null>() };

  function publicNameOf(id: string): string | null {
    if (names.revision !== players.revision()) names = { revision: players.revision(), byId: new Map() };
    if (!names.byId.has(id)) names.byId.set(id, players.publicNameOf(id));
    return names.byId.get(id) ?? null;
  }

  return (tournament) => {
    // Without the seating, or a new revision would tell the room that the breaking order has changed.
    const terms = JSON.stringify({ ...tournament.settings, seating: null, levels: null });
    const from = [players.revision(), terms, ...READ.map((field) => tournament[field])];
    const known = kept.get(tournament.entries);
    if (known?.from.every((value, index) => value === from[index])) return known.lists;
    const lists = {
      ...listsOf(tournament, time.nowMs(), publicNameOf),
      revision: machine.newId().slice(0, 8),
    };
    kept.set(tournament.entries, { from, lists });
    return lists;
  };
}
