import { isDeepStrictEqual } from "node:util";
import { mostPrivate } from "#domain/players/public-name.ts";
import { gapsIn, isEmpty } from "#domain/players/import/roll.ts";
import type { Players } from "../../players/index.ts";
import type { Step } from "../batches.ts";
import { linkedId } from "../links.ts";
import type { Person } from "../plan/people.ts";
import type { Writer } from "./writer.ts";

/** The directory, noting whatever is added or filled in so that an undo can take it back. */
export function notedPlayers({ players, link, machine }: Writer): Pick<Players, "get" | "add" | "edit"> {
  return {
    get: players.get,
    add(change, details) {
      const player = players.add(change, details);
      link("player", `list:${player.id}`, player.id, { isMade: true });
      return player;
    },
    edit(change, id, gaps) {
      const had = players.get(id).customFields;
      const customFields = gaps.customFields?.filter(
        (field) => !had.some((each) => isDeepStrictEqual(each, field)),
      );
      link("details", machine.newId(), id, { isMade: true, filled: { ...gaps, customFields } });
      return players.edit(change, id, gaps);
    },
  };
}

export function personStep(
  writer: Writer,
  { key, keys, details, isListed, playerId, isSettled }: Person,
): Step {
  const { players, link, know } = writer;
  return (change) => {
    const id = playerId ?? players.add(change, details, { isListed }).id;
    const isErased = players.isErased(id);
    for (const each of keys) {
      const linked = linkedId(writer, "player", each);
      if (isErased) know("player", each, id);
      else if (linked !== undefined || each === `archive:${id}`) know("player", each, linked ?? id);
      else link("player", each, id, { isMade: playerId === null && each === key });
    }
    if (playerId === null || isErased) return;
    const known = players.get(playerId);
    const gaps = gapsIn(known, details);
    if (!isEmpty(gaps)) notedPlayers(writer).edit(change, playerId, gaps);
    // Their history must not name them where they had asked not to be.
    const nameChoice = mostPrivate([known.nameChoice, details.nameChoice ?? "full"]);
    if (!isSettled && nameChoice !== known.nameChoice) players.edit(change, playerId, { nameChoice });
  };
}
