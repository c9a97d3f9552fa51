import type { OwnStanding } from "#contract/portal.ts";
import { joined } from "../messages/joined.ts";
import { satelliteOf, stageName, type Scene } from "./stage.ts";

export interface OwnNews {
  title: string;
  detail: string;
}

/** What the format has to tell one player, where a seat or a place would mislead. */
export function ownNews(
  scene: Omit<Scene, "moment">,
  { status, count, place }: Pick<OwnStanding, "status" | "count" | "place">,
  isTableWon: boolean,
): OwnNews | undefined {
  const { tournament, formats, messages } = scene;
  const { rounds, days } = tournament.format;
  const words = messages.format;
  const satellite = satelliteOf(tournament);
  const before = (stage: string): string => joined(messages.next, stage);
  if (satellite && place === 1) return { title: words.wonSeat, detail: satellite.target };
  if (place !== null) return undefined;
  if (status === "active" && isTableWon)
    return { title: words.wonTable, detail: before(stageName(scene, 1)) };
  if (status !== "unseated") return undefined;
  if (rounds?.current) return { title: words.hasBye, detail: before(stageName(scene, 1)) };
  // A bag skips the flights that are still to come.
  const day = days?.items.find(({ isFlight, state }) => !isFlight && state === "toCome");
  if (day && count)
    return { title: words.bagged(formats.number(count.stack)), detail: before(words.day(day.label)) };
  return { title: words.inTheDraw, detail: words.drawToCome };
}
