import { connect, jwtAuthenticator, type NatsConnection } from "@nats-io/transport-node";
import { BROKER_NAME } from "#contract/core/enrolment.ts";
import { subjectsOf, type Nudge } from "#contract/core/journal.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import type { Keyring } from "./keys/keyring.ts";
import type { Tx } from "./storage/database.ts";

/** A connection that may not be there: Core serves its pages and its link without NATS. */
export interface NatsLine {
  /** Null while NATS is away. */
  current: () => NatsConnection | null;
  /** Connects if there is no connection. */
  keepUp: () => Promise<void>;
  close: () => Promise<void>;
}

export function createNatsLine(url: string, keyring: Keyring, account: "core" | "system"): NatsLine {
  let connection: NatsConnection | null = null;
  const current = (): NatsConnection | null => (connection?.isClosed() ? null : connection);
  const tls = { ...keyring.worker, ca: keyring.authority.cert, servername: BROKER_NAME };

  let isClosed = false;

  return {
    current,
    async keepUp() {
      if (current() || isClosed) return;
      connection = await connect({
        ...{ servers: url.split(","), tls, timeout: 5000, pingInterval: 10_000 },
        authenticator: jwtAuthenticator(keyring.nats[account].userJwt),
        // A new connection sets everything up again, which a NATS that has lost its disk needs.
        reconnect: false,
      }).catch((cause: unknown) => Promise.reject(new PlainError(`NATS does not answer: ${String(cause)}`)));
      // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- It may have closed meanwhile.
      if (isClosed) await current()?.close();
    },
    async close() {
      isClosed = true;
      await connection?.close();
    },
  };
}

/** Has the venue call, once this is committed. One that misses it learns at its next hello. */
export function nudge(line: NatsLine, tx: Tx, venueId: string, about: Nudge): void {
  tx.afterCommit(() => line.current()?.publish(subjectsOf(venueId).nudge, about));
}
