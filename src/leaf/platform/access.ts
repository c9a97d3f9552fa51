import type { Access } from "#contract/declare.ts";
import { mayActAs, type Role } from "#domain/roles.ts";
import { Problem } from "./http/problem.ts";
import type { Author } from "./journal/change.ts";

export const API_TOKEN_PREFIX = "felt_";

export interface Actor extends Author {
  sessionId: string;
  role: Role;
  /** A program, whose token's id stands for its session, operator and device. */
  isApiToken?: true;
}

/** How routes and sockets learn who is asking. */
export interface Gate {
  /** The session that a token was signed for, or null. */
  sessionOf: (token: string) => Promise<string | null>;
  /** Read afresh each time, so that a disabled operator or a changed role holds at once. */
  actorOf: (sessionId: string) => Actor | null;
  /** Whether an admin has let this origin's pages call Felt. */
  admitsSite: (origin: string) => boolean;
}

/** A phone on which a player has claimed their profile. */
export interface Phone {
  sessionId: string;
  /** The record whose PIN it gave, which may since have been merged into another. */
  playerId: string;
  nudgeKey: string;
}

export type PhoneGate = (token: string) => Phone | null;

export function requirePhone(token: string | undefined, phoneOf: PhoneGate): Phone {
  if (token === undefined) throw new Problem(401, "token_required", "Claim your profile first.");
  const phone = phoneOf(token);
  if (!phone) throw new Problem(401, "invalid_token", "This phone is signed out. Claim your profile again.");
  return phone;
}

export function sessionEnded(isApiToken = false): Problem {
  const detail = isApiToken
    ? "This API token is revoked, expired or another venue's. Ask an admin for a new one."
    : "Your session has ended. Log in again.";
  return new Problem(401, "invalid_token", detail);
}

/** Null for a token that stands for nobody. */
export async function actorFor(token: string, gate: Gate): Promise<Actor | null> {
  const sessionId = await gate.sessionOf(token);
  return sessionId === null ? null : gate.actorOf(sessionId);
}

export function refuseToken(token: string): never {
  throw sessionEnded(token.startsWith(API_TOKEN_PREFIX));
}

export function requirePerson(actor: Actor | null): void {
  if (actor?.isApiToken)
    throw new Problem(403, "person_required", "An API token cannot do this. It takes a person's log-in.");
}

export function requireAccess(actor: Actor | null, needed: Access): void {
  if (needed === "public") return;
  if (!actor) throw new Problem(401, "token_required", "Log in first.");
  if (!mayActAs(actor.role, needed)) {
    throw new Problem(
      403,
      "forbidden",
      `That takes the ${needed} role, and yours is ${actor.role}. Ask an admin.`,
    );
  }
}
