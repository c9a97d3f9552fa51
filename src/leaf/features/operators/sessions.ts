import { createSecretKey, randomBytes } from "node:crypto";
import { and, eq, lt, ne, sql } from "drizzle-orm";
import { jwtVerify, SignJWT } from "jose";
import type { Gate } from "#leaf/platform/access.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Author } from "#leaf/platform/journal/change.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { madeOnce } from "#leaf/platform/storage/meta.ts";
import { markFirstPinUsed } from "./first-pin.ts";
import { operators, sessions } from "./tables.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const SESSION_MS = 30 * DAY_MS;
/** The provider is asked only at log-in, so this is how long it takes for a removal there to hold here. */
const SIGNED_ON_MS = DAY_MS;

export const tokenKeyOf = (db: Database): string =>
  madeOnce(db, "token_key", () => randomBytes(32).toString("hex"));

export interface Sessions extends Omit<Gate, "admitsSite"> {
  /** Returns the token. */
  open: (author: Author, way?: { isSignedOn: boolean }) => Promise<string>;
  end: (sessionId: string) => void;
  /** Ends those that came by single sign-on. */
  endSignedOn: (which: { operatorId?: string; exceptId?: string }) => void;
}

/** A token proves which session it is; whether that session still stands is read from the database. */
export function createSessions({ db, machine, changes }: Platform): Sessions {
  const key = createSecretKey(tokenKeyOf(db), "hex");
  const findActor = db
    .select({
      sessionId: sessions.id,
      operatorId: operators.id,
      deviceId: sessions.deviceId,
      role: operators.role,
    })
    .from(sessions)
    .innerJoin(operators, eq(operators.id, sessions.operatorId))
    .where(
      sql`${sessions.id} = ${sql.placeholder("id")} and ${sessions.expiresAtMs} > ${sql.placeholder("nowMs")} and not ${operators.isDisabled}`,
    )
    .prepare();

  return {
    actorOf: (id) => findActor.get({ id, nowMs: machine.wallMs() }) ?? null,
    sessionOf: (token) =>
      jwtVerify(token, key, { algorithms: ["HS256"], currentDate: new Date(machine.wallMs()) }).then(
        ({ payload }) => payload.jti ?? null,
        () => null,
      ),
    open(author, { isSignedOn } = { isSignedOn: false }) {
      const expiresAtMs = machine.wallMs() + (isSignedOn ? SIGNED_ON_MS : SESSION_MS);
      const session = { id: machine.newId(), ...author, expiresAtMs, isSignedOn };
      changes.transact(author, (change) => {
        db.delete(sessions).where(lt(sessions.expiresAtMs, change.atMs)).run();
        db.insert(sessions).values(session).run();
        markFirstPinUsed(db);
        const type = isSignedOn ? "signedOn" : "loggedIn";
        change.append({ stream: `operator:${author.operatorId}`, type, payload: {} });
      });
      return new SignJWT()
        .setProtectedHeader({ alg: "HS256", typ: "JWT" })
        .setSubject(author.operatorId)
        .setJti(session.id)
        .setExpirationTime(new Date(session.expiresAtMs))
        .sign(key);
    },
    endSignedOn({ operatorId, exceptId = "" }) {
      const isTheirs = operatorId === undefined ? undefined : eq(sessions.operatorId, operatorId);
      db.delete(sessions)
        .where(and(eq(sessions.isSignedOn, true), isTheirs, ne(sessions.id, exceptId)))
        .run();
    },
    end(sessionId) {
      db.delete(sessions).where(eq(sessions.id, sessionId)).run();
    },
  };
}
