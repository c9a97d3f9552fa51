import { Refusal as OwnRefusal } from "#domain/refusal.ts";

/** A "no" from the rules, with the same codes as a venue's API gives. Nothing has changed. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** Stable: programs may branch on it. The message is for people. */
  readonly code: string;
  /** The fields at fault, where the code is `invalid_request`. */
  readonly errors: { path: string; message: string }[];
  /** The earlier action that stands in the way. */
  readonly blockedBy: string | null;
  /** The same sale with `isOverride` would go through this limit. */
  readonly canOverride: boolean;

  constructor(
    code: string,
    message: string,
    facts: { errors?: Refusal["errors"]; blockedBy?: string; canOverride?: boolean } = {},
  ) {
    super(message);
    this.code = code;
    this.errors = facts.errors ?? [];
    this.blockedBy = facts.blockedBy ?? null;
    this.canOverride = facts.canOverride ?? false;
  }
}

/** Does some work, and puts a refusal by the rules into the library's terms. */
export function refusing<Result>(work: () => Result, names?: ReadonlyMap<string, string>): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof OwnRefusal)) throw error;
    const { playerId = "", faults, ...facts } = error.facts;
    const message = playerId
      ? error.message.replace("{player}", () => names?.get(playerId) ?? playerId)
      : error.message;
    throw new Refusal(error.code, message, { ...facts, errors: faults });
  }
}
