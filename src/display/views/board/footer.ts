import { ladderOf, placesOf } from "#client/ladder.ts";
import type { Phrase, Standing } from "#client/progress/news.ts";
import { isBetweenStages, satelliteOf } from "#client/progress/stage.ts";
import { bountyLine, standingOf } from "#client/standing.ts";
import { shows } from "../../parts/shows.ts";
import type { Scene } from "../scene.ts";

/** The Bar has no prize panel, so its footer names the top three. */
function topPrizes(scene: Scene): Phrase[] {
  const { tournament, settings, formats, messages } = scene;
  if (settings.layout !== "bar" || !shows(scene, "payouts") || tournament.hasDeal) return [];
  const satellite = satelliteOf(tournament);
  if (satellite) return [`${messages.format.seat} ${formats.money(satellite.seatValue)}`, satellite.target];
  const line = ladderOf({ payouts: tournament.payouts, extraPrizes: [] })
    .slice(0, 3)
    .map((rung) => `${placesOf(rung, messages)} ${formats.money(rung.amount)}`)
    .join("\u2003");
  return [line && (tournament.arePayoutsPublished ? line : `${line} (${messages.provisional})`)];
}

export function footerOf(scene: Scene): Standing & { aside: Phrase[] } {
  const { tournament, moment, formats, messages } = scene;
  const { alternates, alternatesCalled, alternatesNext, rebuys, addOns } = tournament;
  const standing = standingOf(scene, shows(scene, "payouts"));
  const isPlaying = tournament.phase !== "registration" && !isBetweenStages(tournament);
  const minutes = Math.floor(moment.clock.elapsedMs / 60_000);
  const notice = [
    ...standing.notice,
    isPlaying && !moment.isOnBreak && !!moment.colorUp && messages.colorUp(formats.short(moment.colorUp)),
    shows(scene, "bounties") && bountyLine(scene),
  ];
  const isWholeQueue = alternatesCalled.length + alternatesNext.length === alternates;
  const queue = alternatesNext.length > 0 ? ` (${alternatesNext.join(", ")}${isWholeQueue ? "" : "…"})` : "";
  const aside = [
    alternates > 0 && messages.alternates(alternates) + queue,
    isPlaying && rebuys.isOpen && shows(scene, "rebuys") && messages.rebuysOpen,
    isPlaying && addOns.isOpen && shows(scene, "addOns") && messages.addOnsOpen,
    ...topPrizes(scene),
    minutes > 0 && shows(scene, "elapsed") && messages.elapsed(minutes),
  ];
  // A call has the notice to itself, so that it never waits for its turn.
  if (alternatesCalled.length > 0)
    return { notice: [messages.calling(alternatesCalled)], aside: [standing.headline, ...notice, ...aside] };
  return { headline: standing.headline, notice, aside };
}
