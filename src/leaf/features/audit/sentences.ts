import { moneyFormatter, type Currency } from "#domain/money/currency.ts";
import { inWords, listed } from "#domain/words.ts";
import type { DetailedRow } from "#leaf/platform/journal/reader.ts";

/** Where the journal's name for a kind is not what the screens call it. */
const nouns: Record<string, string | undefined> = {
  "buyin-config": "buy-in config",
  "tournament-template": "template",
  "event-plan": "planned event",
  "room-table": "table",
  generator: "AI server",
  signOnProvider: "sign-on provider",
};

/** As "playlist" for `playlistId`, and "on or off" for `isOn`. */
function fieldInWords(field: string): string {
  if (field === "isOn") return "on or off";
  return inWords(field.replace(/Id(s?)$/, "$1"))
    .replace(/^is /, "whether it is ")
    .replace("buyin", "buy-in");
}

const linkSentences: Record<string, ((host: string) => string) | undefined> = {
  joined: (host) => `Joined the Core at ${host}`,
  left: (host) => `Left the Core at ${host}`,
  keysRotated: () => "Changed this venue's keys to Core",
  tookOver: () => "Made this box the one that counts at Core",
  supersededReviewed: () => "Dealt with the changes that a restore left behind",
};

const meshSentences: Record<string, ((about: string) => string) | undefined> = {
  codeIssued: (kind) => `Got a code for ${kind === "box" ? "the box" : "a display"} to join the mesh`,
  boxRemoved: () => "Took the box off the mesh",
  displayRemoved: (name) => `Took the display ${name} off the mesh`,
};

export function describeEdit(
  kind: string,
  name: string,
  { type, payload }: Pick<DetailedRow, "type" | "payload">,
  locale: string,
): string {
  const ofLink = kind === "link" && linkSentences[type];
  if (ofLink) return ofLink(String(payload.host));
  const ofMesh = kind === "mesh" && meshSentences[type];
  if (ofMesh) return ofMesh(String(payload.about));
  const subject = `${nouns[kind] ?? inWords(kind)} ${name}`.trim();
  if (type === "created") return `Added ${subject}`;
  if (type === "deleted") return `Deleted ${subject}`;
  if (type === "changed")
    return `Changed ${subject}: ${listed((payload.fields as string[]).map(fieldInWords))}`;
  const { amount, currency } = payload as { amount?: number; currency?: Currency };
  return `${name}: ${inWords(type)}${amount !== undefined && currency ? `, ${moneyFormatter(currency, locale)(amount)}` : ""}`;
}
