import { setTimeout as sleep } from "node:timers/promises";
import { AckPolicy, jetstreamManager, RetentionPolicy, StorageType, type JsMsg } from "@nats-io/jetstream";
import { nanos, type NatsConnection } from "@nats-io/transport-node";
import {
  batchIdSchema,
  batchSchema,
  MAX_BATCH_BYTES,
  subjectsOf,
  type Batch,
  type Committed,
} from "#contract/core/journal.ts";
import type { Platform } from "../../platform/index.ts";
import { isDatabaseDown } from "../../platform/storage/database.ts";

const STREAM = "journal";
const CONSUMER = "core";

/** Batches that one worker commits side by side. It leaves connections for the routes. */
const AT_ONCE = 4;
const DATABASE_WAIT_MS = 1000;

/** The stream only carries: a Leaf sends again whatever Core has not confirmed, so anything in it may be lost. */
async function openStream(connection: NatsConnection): Promise<AsyncIterable<JsMsg>> {
  const manager = await jetstreamManager(connection);
  const settings = {
    ...{ subjects: [subjectsOf("*").journal], max_age: nanos(60 * 60_000) },
    // A venue has one batch under way, so more are repeats, and none can crowd out the others.
    ...{ max_msgs_per_subject: 4, max_msg_size: MAX_BATCH_BYTES + 1000 },
  };
  await manager.streams.update(STREAM, settings).catch(() =>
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

type Commit = (venueId: string, batch: Batch) => Promise<Committed>;

/** Null if PostgreSQL is away. Any other fault would only come again, so the sender is told and keeps the batch. */
async function answerTo(
  venueId: string,
  message: JsMsg,
  commit: Commit,
  onError: Platform["onError"],
): Promise<Committed | null> {
  let id = "";
  try {
    const sent = message.json<{ id?: unknown }>();
    id = batchIdSchema.parse(sent.id);
    return await commit(venueId, batchSchema.parse(sent));
  } catch (error) {
    const isAway = isDatabaseDown(error);
    // A parser's error would quote what was sent.
    const cause = error instanceof SyntaxError ? undefined : error;
    onError(isAway ? error : new Error(`Venue ${venueId} sent a batch that cannot be taken in`, { cause }));
    return isAway ? null : { id, outcome: "refused", tally: null };
  }
}

/** Takes this worker's share of the stream, for as long as the connection lasts. */
export async function drainStream({ nats, onError }: Platform, commit: Commit): Promise<void> {
  await nats.core.keepUp();
  const connection = nats.core.current();
  if (!connection) return;

  async function handle(line: NatsConnection, message: JsMsg): Promise<void> {
    // NATS has seen to it that the subject is the sender's own. Nothing in the message says whose it is.
    const [, venueId = ""] = message.subject.split(".");
    const answer = await answerTo(venueId, message, commit, onError);
    if (!answer && !line.isClosed()) await sleep(DATABASE_WAIT_MS);
    if (line.isClosed()) return;
    if (answer) {
      line.publish(subjectsOf(venueId).committed, JSON.stringify(answer));
      message.ack();
    } else message.nak();
  }

  const busy = new Set<Promise<unknown>>();
  try {
    for await (const message of await openStream(connection)) {
      const work: Promise<unknown> = handle(connection, message)
        .catch(onError)
        .finally(() => busy.delete(work));
      busy.add(work);
      if (busy.size >= AT_ONCE) await Promise.race(busy);
    }
  } catch (error) {
    // A connection that has ended is made again, and says so if it cannot be.
    if (!connection.isClosed()) throw error;
  } finally {
    await Promise.all(busy);
  }
}
