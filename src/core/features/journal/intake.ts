import type { Batch, Committed, SyncedEvent } from "#contract/core/journal.ts";
import { nudge } from "../../platform/nats.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { lockVenue } from "../venues/index.ts";
import { isReadable } from "./parking.ts";
import {
  append,
  findEpoch,
  heldAmong,
  keepAsSuperseded,
  supersedeFrom,
  tallyOf,
  type Head,
  type Scope,
} from "./store.ts";

interface Placed {
  /** From the first that does not count yet. */
  fresh: SyncedEvent[];
  /** The event before them is superseded. */
  isAstray: boolean;
}

/** Null if Core lacks the event that the batch follows. */
async function place(tx: Tx, { after, events }: Batch, head: Head | null): Promise<Placed | null> {
  const before = (events[0]?.position ?? 1) - 1;
  if (after === (head?.eventId ?? null) && before === (head?.position ?? 0))
    return { fresh: events, isAstray: false };

  const found = await heldAmong(tx, [after ?? "", ...events.map(({ eventId }) => eventId)]);
  const held = new Map(found.map((event) => [event.eventId, event]));
  const parent = after === null ? { position: 0, isSuperseded: false } : held.get(after);
  if (parent?.position !== before) return null;
  const from = events.findIndex(({ eventId, position }) => {
    const known = held.get(eventId);
    return known?.position !== position || known.isSuperseded;
  });
  return { fresh: from < 0 ? [] : events.slice(from), isAstray: parent.isSuperseded };
}

/** Stores a batch that follows on from an event that Core holds. A repeat, or a batch after a gap, changes nothing. */
export async function takeIn(scope: Scope, tx: Tx, venueId: string, batch: Batch): Promise<Committed> {
  const answer = async (outcome: Committed["outcome"], isTallyChanged = false): Promise<Committed> => ({
    ...{ id: batch.id, outcome },
    tally: isTallyChanged ? await tallyOf(tx) : null,
  });
  const isWriter = (await lockVenue(tx, venueId)).epoch === batch.epoch;
  const sender = await findEpoch(tx, batch.epoch);
  const placed = sender && (await place(tx, batch, sender.head));
  if (!placed) return answer("gap");
  const { fresh, isAstray } = placed;
  const [first] = fresh;
  if (!first) return answer(isWriter ? "counted" : "superseded");

  const isTakingOver = isWriter && !sender.hasWritten;
  // What it brings back has to be sent from where the two journals part.
  if (isTakingOver && isAstray) return answer("gap");
  const clashes = first.position <= (sender.head?.position ?? 0);
  if (!isWriter || isAstray || (clashes && !isTakingOver)) {
    const added = await keepAsSuperseded(tx, venueId, fresh);
    if (isWriter && !isAstray && added > 0) {
      // A plain copy of the writer, which until now could send records in its name.
      await scope.records.askForAll(tx);
      nudge(scope.nats.core, tx, venueId, "hello");
    }
    return answer("superseded", added > 0);
  }

  const cut = clashes ? await supersedeFrom(tx, first.position) : [];
  const isBroughtBack = await append(tx, venueId, batch.epoch, fresh);
  await scope.nights.follow(tx, venueId, fresh, cut);
  return answer("counted", clashes || isBroughtBack || !fresh.every(isReadable));
}
