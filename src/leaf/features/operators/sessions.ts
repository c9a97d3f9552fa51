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
import { createUnsavedSessions } from "./unsaved-sessions.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const SESSION_MS = 30 * DAY_MS;
/** The provider is asked only at log-in, so this is how long it takes for a removal there to hold here. */
const SIGNED_ON_MS = DAY_MS;
/** Beyond these, the oldest go by the date. */
const MAX_TIMED_SESSIONS = 10_000;
const MAX_CHECKED_TOKENS = 500;

export const tokenKeyOf = (db: Database): string =>
  madeOnce(db, "token_key", () => randomBytes(32).toString("hex"));

export interface Sessions extends Omit<Gate, "admitsSite"> {
  /** Returns the token. `alongside` writes what is to be saved with the session. */
  open: (author: Author, way: { isSignedOn?: boolean; alongside?: () => void }) => Promise<string>;
  end: (sessionId: string) => void;
  /** Ends those that came by single sign-on. */
  endSignedOn: (which: { operatorId?: string; exceptId?: string }) => void;
}

/** A token proves which session it is; whether that session still stands is read from the database. */
export function createSessions({ db, machine, changes }: Platform): Sessions {
  const key = createSecretKey(tokenKeyOf(db), "hex");
  const findSession = db
    .select({
      operatorId: operators.id,
      deviceId: sessions.deviceId,
      role: operators.role,
      expiresAtMs: sessions.expiresAtMs,
    })
    .from(sessions)
    .innerJoin(operators, eq(operators.id, sessions.operatorId))
    .where(sql`${sessions.id} = ${sql.placeholder("id")} and not ${operators.isDisabled}`)
    .prepare();
  const unsaved = createUnsavedSessions(db);
  /** When each that this process opened ends, by a clock that a change of the date does not move. */
  const ends = new Map<string, number>();
  const upMs = (): number => machine.monotonicMs() + machine.sleptMs();

  function isOver(id: string, expiresAtMs: number): boolean {
    const endMs = ends.get(id);
    return endMs === undefined ? expiresAtMs <= machine.wallMs() : endMs <= upMs();
  }

  /** A signature is checked on another thread, and waiting for that in a crowd takes longer than the command. */
  const checked = new Map<string, string>();

  async function sessionOf(token: string): Promise<string | null> {
    const known = checked.get(token);
    if (known !== undefined) return known;
    // Its expiry is for its holder to read: `actorOf` decides that.
    const options = { algorithms: ["HS256"], clockTolerance: Number.MAX_SAFE_INTEGER };
    const id = (await jwtVerify(token, key, options).catch(() => null))?.payload.jti;
    if (id === undefined) return null;
    if (checked.size >= MAX_CHECKED_TOKENS) checked.clear();
    checked.set(token, id);
    return id;
  }

  function end(id: string): void {
    db.delete(sessions).where(eq(sessions.id, id)).run();
  }

  function sweep(): void {
    const due = db.select().from(sessions).where(lt(sessions.expiresAtMs, machine.wallMs())).all();
    for (const { id, expiresAtMs } of due) if (isOver(id, expiresAtMs)) end(id);
    if (ends.size > MAX_TIMED_SESSIONS) ends.delete(ends.keys().next().value ?? "");
  }

  return {
    actorOf(id) {
      const found = unsaved.find(id) ?? findSession.get({ id });
      if (!found || isOver(id, found.expiresAtMs)) return null;
      return { sessionId: id, operatorId: found.operatorId, deviceId: found.deviceId, role: found.role };
    },
    sessionOf,
    open(author, { isSignedOn = false, alongside }) {
      const lastsMs = isSignedOn ? SIGNED_ON_MS : SESSION_MS;
      const session = { id: machine.newId(), ...author, expiresAtMs: machine.wallMs() + lastsMs, isSignedOn };
      function save(): void {
        changes.transact(author, (change) => {
          sweep();
          alongside?.();
          db.insert(sessions).values(session).run();
          markFirstPinUsed(db);
          const type = isSignedOn ? "signedOn" : "loggedIn";
          change.append({ stream: `operator:${author.operatorId}`, type, payload: {} });
        });
      }
      if (isSignedOn) save();
      else unsaved.saveOrHold(session, save);
      ends.set(session.id, upMs() + lastsMs);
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
    end(id) {
      unsaved.drop(id);
      end(id);
    },
  };
}
