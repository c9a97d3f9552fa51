import { STATUS_CODES } from "node:http";
import type { ProblemBody } from "#contract/common.ts";
import { Refusal, type RefusalKind } from "#domain/refusal.ts";
import { counted } from "#domain/words.ts";
import { errorCode, isDamage, isDiskFull } from "../plain-error.ts";

export const MAX_BODY_BYTES = 1024 * 1024;

/** A refusal that is about the request and not about the game. */
export class Problem extends Error {
  readonly body: ProblemBody;

  constructor(status: number, code: string, detail: string, extra: Partial<ProblemBody> = {}) {
    super(detail);
    this.body = {
      type: "about:blank",
      title: STATUS_CODES[status] ?? "Error",
      status,
      code,
      detail,
      ...extra,
    };
  }
}

export function tooManyAttempts(waitMs: number): Problem {
  const seconds = Math.ceil(waitMs / 1000);
  const wait = seconds < 120 ? counted(seconds, "second") : counted(Math.ceil(seconds / 60), "minute");
  return new Problem(429, "too_many_attempts", `Too many wrong PINs. Try again in ${wait}.`, {
    retryAfterSeconds: seconds,
  });
}

const statusOfRefusal: Record<RefusalKind, number> = { invalid: 400, missing: 404, conflict: 409 };

const frameworkProblems: Record<string, [number, string, string] | undefined> = {
  FST_ERR_CTP_INVALID_JSON_BODY: [400, "malformed_json", "The request's body is not valid JSON."],
  FST_ERR_CTP_INVALID_MEDIA_TYPE: [
    415,
    "unsupported_media_type",
    "The Content-Type must be application/json.",
  ],
  HPE_HEADER_OVERFLOW: [
    431,
    "headers_too_large",
    "The address and headers are larger than the limit of 16 KB.",
  ],
  ERR_HTTP_REQUEST_TIMEOUT: [408, "request_timeout", "The request took more than 30 seconds to arrive."],
  FST_ERR_BAD_URL: [400, "malformed_url", "The address is not a valid URL."],
};

/** What to tell the caller about any error. A 500 is our fault, and gives nothing away. */
export function problemFor(error: unknown, maxBytes = MAX_BODY_BYTES): ProblemBody {
  if (error instanceof Problem) return error.body;
  if (error instanceof Refusal) {
    const { faults, blockedBy, canOverride } = error.facts;
    return new Problem(statusOfRefusal[error.kind], error.code, error.message, {
      errors: faults,
      blockedBy,
      canOverride,
    }).body;
  }
  if (isDiskFull(error)) {
    return new Problem(
      507,
      "disk_full",
      "The disk is full, so nothing was changed. Free some space and try again; the clocks run on.",
    ).body;
  }
  if (isDamage(error)) {
    return new Problem(
      500,
      "data_damaged",
      "Part of the venue's data is damaged, so nothing was changed. The Health page says what to do.",
    ).body;
  }
  if (errorCode(error) === "FST_ERR_CTP_BODY_TOO_LARGE") {
    const limit = `${maxBytes / 1024 / 1024} MB`;
    return new Problem(413, "body_too_large", `The request is larger than the limit of ${limit}.`).body;
  }
  const known = frameworkProblems[errorCode(error)];
  if (known) return new Problem(...known).body;
  if (errorCode(error).startsWith("HPE_"))
    return new Problem(400, "malformed_request", "The request is not plain HTTP.").body;
  if (
    error instanceof Error &&
    "statusCode" in error &&
    typeof error.statusCode === "number" &&
    error.statusCode < 500
  ) {
    return new Problem(error.statusCode, "bad_request", `The request could not be read: ${error.message}`)
      .body;
  }
  return new Problem(
    500,
    "internal_error",
    "Something went wrong inside Felt, and nothing was changed. Try again; if it goes on, look at the Health page.",
  ).body;
}
