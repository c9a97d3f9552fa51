import { CODE_PREFIX, codeContentSchema } from "#contract/core/enrolment.ts";
import { refuseField } from "#domain/refusal.ts";

export interface Code {
  url: string;
  /** The hash of Core's authority. */
  pin: string;
  secret: string;
}

const PREFIX = new RegExp(CODE_PREFIX.replace(".", "\\."), "i");

function unpack(text: string): Code | undefined {
  // Words that follow the code decode to noise, after the end of its JSON.
  const json = Buffer.from(text.replace(/[^\w-]/g, ""), "base64url").toString();
  try {
    const [url, pin, secret] = codeContentSchema.parse(JSON.parse(json.slice(0, json.indexOf('"]') + 2)));
    return { url, pin, secret };
  } catch {
    return undefined;
  }
}

/** Finds the code in what was pasted. Mail and chat programs break its lines, quote it and put words around it. */
export function readCode(text: string): Code {
  const plain = text
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/\p{Pd}/gu, (dash) => (dash === "—" ? "--" : "-"));
  const [, ...candidates] = plain.split(PREFIX);
  return (
    candidates.map(unpack).find(Boolean) ??
    refuseField(
      "code",
      candidates.length > 0
        ? "Part of this code is missing or changed. Copy all of it again."
        : `Must be the code from Core's admin, which starts with "${CODE_PREFIX}"`,
    )
  );
}
