import type { NatsConnection } from "@nats-io/transport-node";
import { BROKER_NAME } from "#contract/core/enrolment.ts";
import { subjectsOf, type Committed, type Nudge, type Welcome } from "#contract/core/journal.ts";
import { unreachable } from "./caller.ts";
import type { Keys } from "./tables.ts";

/** For the stream to store a batch, on a slow line; and then for Core to commit it. */
const [STORE_MS, COMMIT_MS] = [30_000, 10_000];

/** The venue's one connection to NATS. */
export interface Broker {
  isOpen: () => boolean;
  /** Resolves with Core's answer, which comes only once PostgreSQL has committed. */
  send: (batch: string) => Promise<Committed>;
  close: () => Promise<void>;
}

export async function connectBroker(
  keys: Keys,
  { url, jwt }: Welcome["broker"],
  epoch: string,
  onNudge: (about: Nudge) => void,
): Promise<Broker> {
  // A venue that stands alone never loads it.
  const { connect, jwtAuthenticator } = await import("@nats-io/transport-node");
  const subjects = subjectsOf(keys.venueId);
  const tls = { ca: keys.authority, cert: keys.certificate, key: keys.privateKey, servername: BROKER_NAME };
  const lost = (): Promise<never> => Promise.reject(unreachable("Core's broker"));
  const connection: NatsConnection = await connect({
    ...{ servers: url, tls, authenticator: jwtAuthenticator(jwt), inboxPrefix: subjects.inbox },
    ...{ reconnect: false, timeout: 10_000, pingInterval: 30_000, noAsyncTraces: true },
  }).catch(lost);

  let settle: ((answer: Committed | null) => void) | undefined;
  connection.subscribe(subjects.nudge, {
    callback: (error, message) => void (error ?? onNudge(message.string() as Nudge)),
  });
  connection.subscribe(subjects.committed, {
    callback(error, message) {
      const answer = error ? null : message.json<Committed>();
      // A box that this one took over from hears its answers on the same subject.
      if (answer?.epoch === epoch) settle?.(answer);
    },
  });
  void connection.closed().then(() => settle?.(null));

  return {
    isOpen: () => !connection.isClosed(),
    close: () => connection.close(),
    async send(batch) {
      const answered = new Promise<Committed | null>((resolve) => (settle = resolve));
      const stored = await connection.request(subjects.journal, batch, { timeout: STORE_MS }).catch(lost);
      if (stored.json<{ error?: unknown }>().error) return lost();
      const timer = setTimeout(() => settle?.(null), COMMIT_MS);
      const answer = await answered;
      clearTimeout(timer);
      return answer ?? Promise.reject(unreachable());
    },
  };
}
