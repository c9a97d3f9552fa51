import type { LinkView } from "#contract/link.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Session } from "./session.ts";
import type { Keys } from "./tables.ts";

function stateOf(session: Session): NonNullable<LinkView["core"]>["state"] {
  const failure = session.failure();
  const code = failure instanceof Problem ? failure.body.code : null;
  if (code === "keys_ended") return "revoked";
  if (code === "journal_forked") return "forked";
  if (session.welcome()?.isFenced) return "fenced";
  if (failure) return "offline";
  return session.isOnBroker() ? "online" : "connecting";
}

export function statusOf(session: Session, keys: Keys): LinkView["core"] {
  const { outbox, cursors } = session;
  const [welcome, heardAtMs, oldest] = [
    session.welcome(),
    session.heardAtMs(),
    outbox.at(cursors.committed + 1),
  ];
  const failure = session.failure();
  return {
    ...{ venueId: keys.venueId, name: cursors.name, url: cursors.coreUrl, state: stateOf(session) },
    problem: failure && (failure instanceof Problem ? failure.message : "Something went wrong inside Felt."),
    heardAt: heardAtMs === null ? null : instant(heardAtMs),
    behind: {
      events: Math.max(0, outbox.length() - cursors.committed),
      since: oldest ? instant(oldest.atMs) : null,
    },
    hasRecordsToSend: session.hasRecordsToSend(),
    ...{ superseded: welcome?.superseded ?? 0, parked: welcome?.parked ?? 0 },
    ...{ waiting: session.inbox.waiting().slice(0, 100), refused: session.refusedRecords() },
    keys: { ending: keys.apiKey.slice(-4), issuedAt: instant(keys.issuedAtMs), expiresAt: keys.expiresAt },
  };
}
