import { isDatabaseDown } from "#core/platform/storage/database.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";

const QUIET_MS = 60_000;
const MOST_REMEMBERED = 1000;

/** A fault that repeats, as while a server is away, is logged once a minute. */
export function createFaultLog(): (error: unknown) => void {
  const lastSaid = new Map<string, number>();
  return (error) => {
    const isPlain = error instanceof PlainError;
    const gist = isDatabaseDown(error)
      ? "PostgreSQL does not answer."
      : isPlain
        ? error.message
        : String(error);
    if (performance.now() - (lastSaid.get(gist) ?? -Infinity) < QUIET_MS) return;
    if (lastSaid.size >= MOST_REMEMBERED) lastSaid.clear();
    lastSaid.set(gist, performance.now());
    // Only the stack: PostgreSQL's other fields quote rows.
    const { stack = gist, cause } = error as Error;
    console.error(
      isPlain || isDatabaseDown(error)
        ? gist
        : stack + (cause instanceof Error ? `\n${cause.stack ?? ""}` : ""),
    );
  };
}
