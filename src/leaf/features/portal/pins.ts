import { timingSafeEqual } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Database } from "#leaf/platform/storage/database.ts";
import type { Sign } from "./secret.ts";
import { playerClaims } from "./tables.ts";

type Claim = typeof playerClaims.$inferSelect;

/** By record: a duplicate keeps its own PIN through a merge and its undoing. */
export interface Pins {
  pinOf: (id: string) => string;
  isRight: (id: string, pin: string) => boolean;
  isClaimed: (id: string) => boolean;
  markClaimed: (id: string) => void;
  renew: (id: string) => void;
}

/** A PIN is derived each time that it is needed, so none is stored. */
export function createPins(db: Database, sign: Sign): Pins {
  const claimOf = (playerId: string): Claim =>
    db.select().from(playerClaims).where(eq(playerClaims.playerId, playerId)).get() ?? {
      playerId,
      serial: 0,
      isClaimed: false,
    };

  function save(claim: Claim): void {
    db.insert(playerClaims)
      .values(claim)
      .onConflictDoUpdate({ target: playerClaims.playerId, set: claim })
      .run();
  }

  function pinOf(id: string): string {
    const bits = Number.parseInt(sign("pin", id, claimOf(id).serial).slice(0, 12), 16);
    return String(bits % 1_000_000).padStart(6, "0");
  }

  return {
    pinOf,
    isRight: (id, pin) => timingSafeEqual(Buffer.from(pinOf(id)), Buffer.from(pin)),
    isClaimed: (id) => claimOf(id).isClaimed,
    markClaimed(id) {
      save({ ...claimOf(id), isClaimed: true });
    },
    renew(id) {
      save({ playerId: id, serial: claimOf(id).serial + 1, isClaimed: false });
    },
  };
}
