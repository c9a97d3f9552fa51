export interface FieldFault {
  /** Dotted, as the request spells it: `levels.3.bigBlind`. */
  path: string;
  message: string;
}

export interface RefusalFacts {
  /** Whose name fills `{player}` in the sentence; the rules know players by id alone. */
  playerId?: string;
  /** The earlier action that stands in the way, so the operator can be told who did it and when. */
  blockedBy?: string;
  /** A limit of the house, which an admin may set aside with a reason. */
  canOverride?: boolean;
  faults?: FieldFault[];
}

/** `invalid`: the request is wrong in itself. `conflict`: it does not fit how things stand. */
export type RefusalKind = "invalid" | "missing" | "conflict";

/** A "no" in a director's words, with a stable code for programs. */
export class Refusal extends Error {
  readonly kind: RefusalKind;
  readonly code: string;
  readonly facts: RefusalFacts;

  constructor(kind: RefusalKind, code: string, sentence: string, facts: RefusalFacts = {}) {
    super(sentence);
    this.kind = kind;
    this.code = code;
    this.facts = facts;
  }
}

export function refuse(code: string, sentence: string, facts?: RefusalFacts): never {
  throw new Refusal("conflict", code, sentence, facts);
}

export function refuseMissing(thing: string): never {
  throw new Refusal(
    "missing",
    `${thing.replace(/[ -]/g, "_")}_not_found`,
    `There is no such ${thing}. Someone may just have removed it: go back and look again.`,
  );
}

export function invalid(faults: FieldFault[]): Refusal {
  const named = faults.slice(0, 3).map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return new Refusal("invalid", "invalid_request", named.join(" "), { faults: faults.slice(0, 100) });
}

export function refuseField(path: string, message: string): never {
  throw invalid([{ path, message }]);
}
