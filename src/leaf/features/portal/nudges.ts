import type { Phone } from "#leaf/platform/access.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Players } from "../players/index.ts";
import type { Phones } from "./phones.ts";

export interface Nudges {
  /** Tells this player's phones, and no others, to fetch their profile again. */
  nudge: (playerId: string) => void;
  revisionOf: (phone: Phone) => string;
}

export function createNudges({ topics, machine }: Platform, players: Players, phones: Phones): Nudges {
  // After a restart every phone fetches once, since it may have missed a nudge.
  const sinceStart = machine.newId().slice(0, 8);
  const revisions = new Map<string, string>();
  const revisionOf = ({ playerId }: Phone): string => revisions.get(playerId) ?? sinceStart;

  topics.define("play/nudges/{key}", ({ key }) => {
    const phone = phones.byNudgeKey(key);
    return { revision: phone && revisionOf(phone) };
  });

  return {
    revisionOf,
    nudge(playerId) {
      for (const phone of phones.of(players.idsOf(playerId))) {
        revisions.set(phone.playerId, machine.newId().slice(0, 8));
        topics.changed(`play/nudges/${phone.nudgeKey}`);
      }
    },
  };
}
