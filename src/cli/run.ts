import { Refusal } from "#domain/refusal.ts";
import { errorCode, PlainError } from "#leaf/platform/plain-error.ts";

function sentenceFor(error: unknown): string {
  if (error instanceof PlainError || error instanceof Refusal) return error.message;
  const cause = (error instanceof Error ? error.message : String(error)).split(/\.\s|\n/)[0] ?? "";
  return errorCode(error).startsWith("ERR_PARSE_ARGS")
    ? `${cause}; felt --help lists the options.`
    : `Felt had to stop: ${cause}.`;
}

/** A command that fails says one plain sentence. */
export function run(command: () => Promise<void>): void {
  // A log on a full disk, or a closed terminal, must not stop the clocks.
  process.stderr.on("error", () => undefined);
  command().catch((error: unknown) => {
    console.error(sentenceFor(error));
    process.exit(1);
  });
}
