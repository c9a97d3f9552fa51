import type { Problem } from "./shapes.ts";

/** A refusal by the venue. With the code `unreachable` and status 0, no answer came. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  /** Stable: programs may branch on it. The message is for people. */
  readonly code: string;
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.code = problem.code;
    this.problem = problem;
  }
}
