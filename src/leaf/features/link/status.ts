import type { CoreView } from "#contract/link.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import { instant } from "#leaf/platform/index.ts";
import { findingOf } from "./check.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Joined } from "./membership.ts";
import type { Session } from "./session.ts";
import { reviewedCount } from "./superseded.ts";

const MAX_WAITING_SHOWN = 100;

function stateOf(session: Session): CoreView["state"] {
  const failure = session.failure();
  const code = failure instanceof Problem ? failure.body.code : null;
  if (code === "keys_ended") return "revoked";
  if (code === "journal_forked") return "forked";
  if (session.welcome()?.isFenced) return "fenced";
  if (failure) return "offline";
  return session.isOnBroker() ? "online" : "connecting";
}

export function statusOf(
  { db, machine, venue }: Dependencies,
  { keys, session, records }: Joined,
  runningMs: number,
): CoreView {
  const { outbox, cursors } = session;
  const [welcome, heardAtMs, failure] = [session.welcome(), session.heardAtMs(), session.failure()];
  const [state, oldest] = [stateOf(session), outbox.at(cursors.committed + 1)];
  const superseded = welcome?.superseded ?? 0;
  const view = {
    ...{ venueId: keys.venueId, name: cursors.name, url: cursors.coreUrl, state },
    problem: failure && (failure instanceof Problem ? failure.message : "Something went wrong inside Felt."),
    heardAt: heardAtMs === null ? null : instant(heardAtMs),
    behind: {
      events: Math.max(0, outbox.length() - cursors.committed),
      since: oldest ? instant(oldest.atMs) : null,
    },
    hasRecordsToSend: session.hasRecordsToSend(),
    ...{ superseded, parked: welcome?.parked ?? 0 },
    // On a fenced or forked box they are its own events, and none is lost to it.
    hasUnreviewed: superseded > 0 && session.isWriter() && superseded !== reviewedCount(db),
    ...{ waiting: session.inbox.waiting().slice(0, MAX_WAITING_SHOWN), refused: records.refused() },
    keys: { ending: keys.apiKey.slice(-4), issuedAt: instant(keys.issuedAtMs), expiresAt: keys.expiresAt },
  };
  const moment = { nowMs: machine.wallMs(), runningMs, locale: venue.get().locale };
  return { ...view, check: findingOf(view, { ...moment, isSendingMany: records.isSendingMany() }) };
}
