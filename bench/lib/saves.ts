import { seededRandom } from "../../src/domain/random.ts";
import { finishing, made, saveOf } from "../../test/support/saves.ts";

/** Weekly saves of The Tournament Director, by file name. Each year is a season, unless one is named. */
export function savesOf({ count, field, club, logLines = 0, bytes = 0, season }): Record<string, string> {
  const random = seededRandom(1);
  return Object.fromEntries(
    Array.from({ length: count }, (_, week) => {
      const ids = new Set<string>();
      while (ids.size < field) ids.add(`Player ${random(club)}`);
      const start = new Date(Date.UTC(2020, 0, 2 + 7 * week, 19)).toISOString();
      const History = made("GameHistory", {
        History: Array.from({ length: logLines }, () =>
          made("GameHistoryItem", { Time: Date.parse(start), Text: "A line of the log. ".repeat(4) }),
        ),
      });
      const save = {
        id: `week ${week}`,
        start,
        season: season ?? start.slice(0, 4),
        players: finishing(...ids),
        History,
        formula: "10 * sqrt(n / r) * (1 + log(bc + 0.25)) + 10 * nh",
      };
      return [`${week}.tdt`, saveOf({ ...save, layoutBytes: Math.max(0, bytes - saveOf(save).length) })];
    }),
  );
}
