import { betweenDaysOf, type Offer } from "#client/offers.ts";
import { joined } from "#client/messages/joined.ts";
import { formatsOf, live, messages } from "#web/features/play/index.ts";
import { words } from "./words/index.ts";

/** An event's phase in a line: when it starts, or how far it has come. */
export function phaseOf(event: Offer): { text: string; tone: "info" | "success" | "danger" | "neutral" } {
  const [say, shared, { date, time }] = [words.current, messages.current, formatsOf()];
  const startMs = event.startsAt ? Date.parse(event.startsAt) : 0;
  const when = startMs > 0 && joined(date(startMs), time(startMs));
  const level = "clock" in event && shared.level(event.clock.level);
  const between = betweenDaysOf(event, shared);
  if (between) return { text: between, tone: "info" };
  switch (event.phase) {
    case "scheduled":
    case "registration":
      return { text: (startMs > live.wallNowMs() && when) || shared.startingSoon, tone: "info" };
    case "cancelled":
      return { text: joined(shared.cancelled, when), tone: "danger" };
    case "completed":
      return { text: say.finished, tone: "neutral" };
    case "break":
      return { text: shared.break, tone: "success" };
    case "final-table":
      return { text: joined(shared.finalTable, level), tone: "success" };
    case "late-registration":
      return { text: joined(level || say.inPlay, shared.entriesOpen), tone: "success" };
    case "running":
      return { text: joined(level || say.inPlay, shared.entriesClosed), tone: "success" };
  }
}
