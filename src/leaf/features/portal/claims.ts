import { refuse } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { refuseErased, type Players } from "../players/index.ts";
import { createGuesses } from "./guesses.ts";
import type { Phones } from "./phones.ts";
import { createPins } from "./pins.ts";
import { createSigner } from "./secret.ts";

export interface Claims {
  /** Null once the profile is claimed. */
  unusedPinOf: (playerId: string) => string | null;
  addRoutes: (router: Router) => void;
}

export function createClaims(platform: Platform, players: Players, phones: Phones): Claims {
  const { db, changes } = platform;
  const sign = createSigner(db);
  const pins = createPins(db, sign);
  const guesses = createGuesses(platform, sign);

  const isClaimed = (id: string): boolean => players.idsOf(id).some(pins.isClaimed);
  const unusedPinOf = (id: string): string | null =>
    players.isListed(id) && !isClaimed(id) ? pins.pinOf(players.keptIdOf(id)) : null;

  function record(change: Change, id: string, type: "profileClaimed" | "pinReplaced"): void {
    const personal = { subjectId: id, details: { name: players.nameOf(id) } };
    change.append({ stream: `player:${id}`, type, payload: {}, personal });
  }

  /** Namesakes are told apart by their PINs. Should two ever share one, it opens neither. */
  function holderOf(name: string, pin: string): string | undefined {
    const [holder, another] = players
      .named(name)
      .flatMap((kept) => players.idsOf(kept).find((id) => pins.isRight(id, pin)) ?? []);
    return another === undefined ? holder : undefined;
  }

  function addRoutes(router: Router): void {
    router.answer("POST /play/claim", (request) => {
      const { name, pin } = request.body;
      const guess = { name, address: request.address, isOutside: platform.isOutside(request) };
      guesses.admit(guess);
      const token = changes.transact(null, (change) => {
        const id = holderOf(name, pin);
        if (id === undefined) {
          guesses.failed(guess);
          return null;
        }
        guesses.succeeded(guess);
        if (!pins.isClaimed(id)) record(change, id, "profileClaimed");
        pins.markClaimed(id);
        return phones.signIn(id);
      });
      if (token === null) throw new Problem(401, "wrong_pin", "That name and PIN do not match.");
      return { token };
    });

    router.answer("DELETE /play/me/session", ({ phone }) => {
      phones.signOut([phone]);
      return {};
    });

    router.answer("GET /players/{id}/claim", ({ params: { id } }) => ({
      pin: unusedPinOf(id),
      isClaimed: isClaimed(id),
      isLockedOut: players.namesOf(id).some(guesses.isLockedOut),
      phones: phones.of(players.idsOf(id)).length,
    }));

    router.command("POST /players/{id}/claim/reset", ({ params: { id } }, change) => {
      refuseErased(players.get(id));
      if (!players.isListed(id)) refuse("player_unlisted", "A numbered stand-in has no profile to claim.");
      players.idsOf(id).forEach(pins.renew);
      players.namesOf(id).forEach(guesses.lift);
      phones.signOut(phones.of(players.idsOf(id)));
      record(change, players.keptIdOf(id), "pinReplaced");
      return {};
    });
  }

  return { unusedPinOf, addRoutes };
}
