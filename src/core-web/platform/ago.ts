import { counted } from "#domain/words.ts";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** "3 hours ago". It does not count on by itself, so it suits what is loaded again and again. */
export function formatAgo(at: string): string {
  const ms = Date.now() - Date.parse(at);
  const unit = UNITS.find(([, length]) => ms >= length);
  return unit ? `${counted(Math.floor(ms / unit[1]), unit[0])} ago` : "just now";
}
