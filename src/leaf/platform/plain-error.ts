/** A failure that the person at the terminal can put right. Its message is the one sentence they see. */
export class PlainError extends Error {}

/** The `code` of a system or SQLite error, looking through the wrappers that libraries add. */
export function errorCode(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error && typeof error.code === "string" ? error.code : errorCode(error.cause);
}

export const isDamageCode = (code: string): boolean => /^SQLITE_(NOTADB|CORRUPT)/.test(code);
export const isDamage = (error: unknown): boolean => isDamageCode(errorCode(error));

export function isDiskFull(error: unknown): boolean {
  return ["SQLITE_FULL", "ENOSPC", "EDQUOT", "SQLITE_IOERR_SHMSIZE"].includes(errorCode(error));
}
