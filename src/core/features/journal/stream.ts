import { AckPolicy, jetstreamManager, RetentionPolicy, StorageType, type JsMsg } from "@nats-io/jetstream";
import { nanos, type NatsConnection } from "@nats-io/transport-node";
import {
  batchSchema,
  MAX_BATCH_BYTES,
  subjectsOf,
  type Batch,
  type Committed,
} from "#contract/core/journal.ts";
import type { Platform } from "../../platform/index.ts";

export const STREAM = "journal";
const CONSUMER = "core";

/** Batches that one worker commits side by side. It leaves connections for the routes. */
const AT_ONCE = 4;

/** The stream only carries: a Leaf sends again whatever Core has not confirmed, so anything in it may be lost. */
async function openStream(connection: NatsConnection): Promise<AsyncIterable<JsMsg>> {
  const manager = await jetstreamManager(connection);
  const settings = {
    ...{ subjects: [subjectsOf("*").journal], max_age: nanos(60 * 60_000) },
    // A venue has one batch under way, so more are repeats, and none can crowd out the others.
    ...{ max_msgs_per_subject: 4, max_msg_size: MAX_BATCH_BYTES + 1000 },
  };
  await manager.streams
    .update(STREAM, settings)
    .catch(() =>
      manager.streams.add({
        ...settings,
        name: STREAM,
        retention: RetentionPolicy.Workqueue,
        storage: StorageType.File,
      }),
    );
  await manager.consumers.add(STREAM, {
    durable_name: CONSUMER,
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(30_000),
  });
  const consumer = await manager.jetstream().consumers.get(STREAM, CONSUMER);
  return consumer.consume({ max_messages: AT_ONCE * 2, expires: 5000, abort_on_missing_resource: true });
}

function batchIn(message: JsMsg): Batch | undefined {
  try {
    return batchSchema.parse(message.json());
  } catch {
    return undefined;
  }
}

/** Takes this worker's share of the stream, for as long as the connection lasts. */
export async function drainStream(
  { nats, onError }: Platform,
  commit: (venueId: string, batch: Batch) => Promise<Committed>,
): Promise<void> {
  await nats.core.keepUp();
  const connection = nats.core.current();
  if (!connection) return;

  async function handle(message: JsMsg): Promise<void> {
    // NATS has seen to it that the subject is the sender's own. Nothing in the message says whose it is.
    const [, venueId = ""] = message.subject.split(".");
    const batch = batchIn(message);
    const committed = batch && (await commit(venueId, batch).catch(onError));
    if (!batch) onError(new Error(`Venue ${venueId} sent something that is no batch`));
    if (connection?.isClosed()) return;
    if (committed) connection?.publish(subjectsOf(venueId).committed, JSON.stringify(committed));
    message.ack();
  }

  const busy = new Set<Promise<unknown>>();
  try {
    for await (const message of await openStream(connection)) {
      const work: Promise<unknown> = handle(message).finally(() => busy.delete(work));
      busy.add(work);
      if (busy.size >= AT_ONCE) await Promise.race(busy);
    }
  } finally {
    await Promise.allSettled(busy);
  }
}
