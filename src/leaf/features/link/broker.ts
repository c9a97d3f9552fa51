import type { Msg, NatsConnection } from "@nats-io/transport-node";
import { BROKER_NAME } from "#contract/core/enrolment.ts";
import { subjectsOf, type Committed, type Nudge, type Welcome } from "#contract/core/journal.ts";
import { unreachable } from "./caller.ts";
import type { Packed } from "./outbox.ts";
import type { Keys } from "./tables.ts";
import { tlsOf } from "./tls.ts";
import { MESH_PATIENCE_MS, type Way, type Ways } from "./ways.ts";

/** For the stream to store a batch, on a slow line; and then for Core to commit it. */
const [STORE_MS, COMMIT_MS, LONGEST_COMMIT_MS] = [30_000, 10_000, 60_000];
/** A large batch is a backlog, and after an outage every other venue has one in the stream too. */
const BYTES_PER_MS = 10;

/** The venue's one connection to NATS. */
export interface Broker {
  isOpen: () => boolean;
  isOverMesh: boolean;
  close: () => void;
  /** One at a time. Resolves with Core's answer, which comes only once PostgreSQL has committed. */
  send: (batch: Packed) => Promise<Committed>;
}

type BrokerKeys = Pick<Keys, "venueId" | "authority" | "certificate" | "privateKey">;

const lost = (): Promise<never> => Promise.reject(unreachable("Core's broker"));

function jsonIn(message: Msg): Partial<Committed & { error: unknown }> | null {
  try {
    return message.json();
  } catch {
    return null;
  }
}

/** The connection ends with `signal`, which does not wait for one that is still being made. */
async function openConnection(
  keys: BrokerKeys,
  { url, isMesh }: Way,
  jwt: string,
  signal: AbortSignal,
): Promise<NatsConnection> {
  // A venue that stands alone never loads it.
  const { connect, jwtAuthenticator } = await import("./nats.ts");
  signal.throwIfAborted();
  const tls = { ca: keys.authority, secureContext: tlsOf(keys), servername: BROKER_NAME };
  const connecting = connect({
    ...{
      servers: url,
      tls,
      authenticator: jwtAuthenticator(jwt),
      inboxPrefix: subjectsOf(keys.venueId).inbox,
    },
    ...{ reconnect: false, pingInterval: 30_000, noAsyncTraces: true },
    // The library's own look-up would pass over the system's, which knows the mesh's names.
    ...(isMesh ? { timeout: MESH_PATIENCE_MS, resolve: false } : { timeout: 10_000 }),
  });
  return new Promise((resolve, reject) => {
    function end(): void {
      reject(unreachable());
      connecting.then((connection) => connection.close()).catch(() => undefined);
    }
    signal.addEventListener("abort", end);
    connecting
      .then((connection) => (resolve(connection), connection.closed()))
      .catch(reject)
      .finally(() => signal.removeEventListener("abort", end));
  });
}

export async function connectBroker(
  keys: BrokerKeys,
  where: Welcome["broker"],
  ways: Ways,
  signal: AbortSignal,
  onNudge: (about: Nudge) => void,
): Promise<Broker> {
  const { way, connection } = await ways
    .reach(where.url, async (way) => ({
      way,
      connection: await openConnection(keys, way, where.jwt, signal),
    }))
    .catch(lost);
  const close = (): void => void connection.close().catch(() => undefined);
  const subjects = subjectsOf(keys.venueId);
  let awaited: { id: string; settle: (answer: Committed | null) => void } | undefined;
  let patienceMs = COMMIT_MS;
  connection.subscribe(subjects.nudge, {
    callback(error, message) {
      if (!error) onNudge(message.string() as Nudge);
    },
  });
  connection.subscribe(subjects.committed, {
    callback(error, message) {
      const answer = error ? null : jsonIn(message);
      // Late answers come here too, and so do those to another box of this venue.
      if (awaited && answer?.id === awaited.id) awaited.settle(answer as Committed);
    },
  });
  void connection.closed().then(() => awaited?.settle(null));

  /** A tunnel that has died says nothing, and there is another way, so it is not waited for as long. */
  function store(json: string): Promise<Msg> {
    const timeout = way.isMesh ? Math.min(MESH_PATIENCE_MS + json.length / BYTES_PER_MS, STORE_MS) : STORE_MS;
    return connection.request(subjects.journal, json, { timeout: Math.ceil(timeout) }).catch(() => {
      if (way.isMesh) {
        ways.failed(way);
        close();
      }
      return lost();
    });
  }

  return {
    ...{ close, isOverMesh: way.isMesh },
    isOpen: () => !connection.isClosed(),
    async send({ id, json }) {
      const answered = new Promise<Committed | null>((settle) => (awaited = { id, settle }));
      const stored = await store(json);
      if (jsonIn(stored)?.error) return lost();
      const timer = setTimeout(() => awaited?.settle(null), patienceMs + json.length / BYTES_PER_MS);
      const answer = await answered;
      clearTimeout(timer);
      // Where the stream is long, sending again would only make it longer.
      patienceMs = answer ? COMMIT_MS : Math.min(patienceMs * 2, LONGEST_COMMIT_MS);
      return answer ?? Promise.reject(unreachable());
    },
  };
}
