import type { VNode } from "preact";
import { isBetweenStages } from "#client/progress/stage.ts";
import { useList } from "../lists/paged.ts";
import type { Scene } from "../scene.ts";
import { Pairings } from "./pairings.tsx";
import { SeatList } from "./seat-list.tsx";
import { StackList } from "./stack-list.tsx";

/** Starting can make the draw, and then the room has yet to find its seats. */
const DRAW_STAYS_MS = 3 * 60_000;

export function isRoundNew({ tournament, moment: { clock, level } }: Scene): boolean {
  const goneMs = level.durationSeconds * 1000 - clock.remainingMs;
  return !!tournament.format.rounds?.current && clock.position === 0 && goneMs < DRAW_STAYS_MS;
}

/** The names that the room is looking for: its seats before play, and who is through after it. */
export function useRoll(scene: Scene): VNode | undefined {
  const { tournament, messages } = scene;
  const { phase, isCountsOnly, isFinalTable, format } = tournament;
  const isBefore = phase === "registration" && !isCountsOnly;
  const isBetween = isBetweenStages(tournament);
  // A final table has a panel of its own.
  const isDrawn = !isBetween && !isFinalTable && (format.isAwaitingStart || isRoundNew(scene));
  const isPaired = isDrawn && format.kind === "headsUp";
  const awaitsFlight = isBefore && !!format.days?.through && tournament.remaining === 0;

  const matches = useList(scene, "matches", isPaired && { round: String(format.rounds?.current) });
  const through = useList(scene, "rankings", (isBetween || awaitsFlight) && { only: "in" });
  const seats = useList(scene, "seats", (isBefore || isDrawn) && !isPaired && { order: "name" });

  if (matches?.length) return <Pairings scene={scene} matches={matches} />;
  if (through?.length) return <StackList scene={scene} title={messages.format.throughTitle} rows={through} />;
  if (!seats?.length) return undefined;
  return isDrawn && format.days ? (
    <StackList scene={scene} title={messages.seatListTitle} rows={seats} />
  ) : (
    <SeatList scene={scene} seats={seats} />
  );
}
