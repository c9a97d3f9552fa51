import { bountyLine, paidPlaces, standingOf, type Phrase, type Standing } from "#client/standing.ts";
import { shows } from "../../parts/shows.ts";
import type { Scene } from "../scene.ts";

/** The Bar has no prize panel, so its footer names the top three. */
function topPrizes(scene: Scene): Phrase[] {
  const { tournament, settings, formats, messages } = scene;
  if (settings.layout !== "bar" || !shows(scene, "payouts") || tournament.hasDeal) return [];
  const top = paidPlaces(tournament).slice(0, 3);
  const line = top
    .map(({ place, amount }) => `${messages.ordinal(place)} ${formats.money(amount)}`)
    .join("\u2003");
  return [line && (tournament.arePayoutsPublished ? line : `${line} (${messages.provisional})`)];
}

export function footerOf(scene: Scene): Standing & { aside: Phrase[] } {
  const { tournament, moment, formats, messages } = scene;
  const { alternates, alternatesCalled, rebuys, addOns } = tournament;
  const standing = standingOf(scene, shows(scene, "payouts"));
  const hasStarted = tournament.phase !== "registration";
  const minutes = Math.floor(moment.clock.elapsedMs / 60_000);
  const notice = [
    ...standing.notice,
    hasStarted && !moment.isOnBreak && !!moment.colorUp && messages.colorUp(formats.short(moment.colorUp)),
    shows(scene, "bounties") && bountyLine(scene),
  ];
  const aside = [
    alternates > 0 && messages.alternates(alternates),
    hasStarted && rebuys.isOpen && shows(scene, "rebuys") && messages.rebuysOpen,
    hasStarted && addOns.isOpen && shows(scene, "addOns") && messages.addOnsOpen,
    ...topPrizes(scene),
    minutes > 0 && shows(scene, "elapsed") && messages.elapsed(minutes),
  ];
  // A call has the notice to itself, so that it never waits for its turn.
  if (alternatesCalled.length > 0)
    return { notice: [messages.calling(alternatesCalled)], aside: [...notice, ...aside] };
  return { headline: standing.headline, notice, aside };
}
