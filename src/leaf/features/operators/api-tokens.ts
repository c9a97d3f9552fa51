import { hash, randomBytes } from "node:crypto";
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import type { ApiTokenView } from "#contract/api-tokens.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import { API_TOKEN_PREFIX, type Actor } from "#leaf/platform/access.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { isDiskFull } from "#leaf/platform/plain-error.ts";
import { apiTokens } from "./tables.ts";

export type ApiToken = typeof apiTokens.$inferSelect;

const MAX_ACTIVE_TOKENS = 100;
/** Each note of a use is a write to disk, which a busy program must not cause with every request. */
const NOTE_USE_EVERY_MS = 60_000;

export interface ApiTokens {
  /** Newest first. */
  all: () => ApiToken[];
  find: (id: string) => ApiToken | undefined;
  statusOf: (token: ApiToken) => ApiTokenView["status"];
  idOf: (secret: string) => string | null;
  /** Null unless it is active. Asking counts as a use. */
  actorOf: (id: string) => Actor | null;
  hasSite: (origin: string) => boolean;
  issue: (
    change: Change,
    fields: Pick<ApiToken, "name" | "role" | "site" | "issuerId" | "expiresAtMs">,
  ) => { token: ApiToken; secret: string };
  revoke: (change: Change, id: string) => ApiToken;
}

/** A secret is 256 random bits, so a fast hash gives nothing away. */
const hashOf = (secret: string): string => hash("sha256", secret, "hex");

export function createApiTokens({ db, machine }: Platform): ApiTokens {
  const byId = db
    .select()
    .from(apiTokens)
    .where(eq(apiTokens.id, sql.placeholder("id")))
    .prepare();
  const byHash = db
    .select({ id: apiTokens.id })
    .from(apiTokens)
    .where(eq(apiTokens.secretHash, sql.placeholder("hash")))
    .prepare();

  function statusOf({ revokedAtMs, expiresAtMs }: ApiToken): ApiTokenView["status"] {
    if (revokedAtMs !== null) return "revoked";
    return expiresAtMs !== null && expiresAtMs <= machine.wallMs() ? "expired" : "active";
  }

  const active = (site?: string): ApiToken[] =>
    db
      .select()
      .from(apiTokens)
      .where(and(isNull(apiTokens.revokedAtMs), site === undefined ? undefined : eq(apiTokens.site, site)))
      .all()
      .filter((token) => statusOf(token) === "active");

  function noteUse({ id, lastUsedAtMs }: ApiToken): void {
    const nowMs = machine.wallMs();
    if (lastUsedAtMs !== null && Math.abs(nowMs - lastUsedAtMs) < NOTE_USE_EVERY_MS) return;
    try {
      db.update(apiTokens).set({ lastUsedAtMs: nowMs }).where(eq(apiTokens.id, id)).run();
    } catch (error) {
      // Reading goes on when the disk is full.
      if (!isDiskFull(error)) throw error;
    }
  }

  return {
    all: () =>
      db
        .select()
        .from(apiTokens)
        .orderBy(desc(sql`rowid`))
        .all(),
    find: (id) => byId.get({ id }),
    statusOf,
    idOf: (secret) => byHash.get({ hash: hashOf(secret) })?.id ?? null,
    hasSite: (origin) => active(origin).length > 0,
    actorOf(id) {
      const token = byId.get({ id });
      if (!token || statusOf(token) !== "active") return null;
      noteUse(token);
      return { sessionId: id, operatorId: id, deviceId: id, role: token.role, isApiToken: true };
    },
    issue(change, fields) {
      const { name, role, site, expiresAtMs } = fields;
      const others = active();
      if (others.length >= MAX_ACTIVE_TOKENS)
        refuse("too_many_tokens", `A venue has at most ${MAX_ACTIVE_TOKENS} API tokens. Revoke one first.`);
      if (others.some((other) => fold(other.name) === fold(name)))
        refuseField("name", "Another token has this name.");
      if (expiresAtMs !== null && expiresAtMs <= change.atMs)
        refuseField("expiresAt", "Must be in the future.");

      const secret = API_TOKEN_PREFIX + randomBytes(32).toString("hex");
      const token = {
        ...fields,
        id: machine.newId(),
        secretHash: hashOf(secret),
        ending: secret.slice(-4),
        issuedAtMs: change.atMs,
        lastUsedAtMs: null,
        revokedAtMs: null,
      };
      db.insert(apiTokens).values(token).run();
      const expiresAt = expiresAtMs && new Date(expiresAtMs).toISOString();
      const after = { name, role, site, expiresAt };
      recordEdit(change, { kind: "api-token", id: token.id, before: null, after, isPersonal: true });
      return { token, secret };
    },
    revoke(change, id) {
      const token = byId.get({ id }) ?? refuseMissing("token");
      if (token.revokedAtMs !== null) return token;
      db.update(apiTokens).set({ revokedAtMs: change.atMs }).where(eq(apiTokens.id, id)).run();
      change.append({
        stream: `api-token:${id}`,
        type: "revoked",
        payload: {},
        personal: { subjectId: id, details: { name: token.name } },
      });
      return { ...token, revokedAtMs: change.atMs };
    },
  };
}
