import { fold } from "#domain/words.ts";

export const ZONE = "felt.internal";

/** Core's own, and those that a visitor would take for its operator's. */
const RESERVED = new Set("core nats admin api auth login mail netbird validation www".split(" "));

/** "Åse's Bar" as `ases-bar`, or `ases-bar-2` if that is taken. */
export function slugFor(name: string, taken: Set<string>): string {
  const plain = fold(name)
    .replace(/['’]/g, "")
    .replace(/[^a-z\d]+/g, "-");
  const stem = plain.slice(0, 36).replace(/^-|-$/g, "") || "venue";
  for (let count = 1; ; count++) {
    const slug = count === 1 ? stem : `${stem}-${count}`;
    if (!taken.has(slug) && !RESERVED.has(slug)) return slug;
  }
}

export const isUnder = (name: string, parent: string): boolean =>
  name === parent || name.endsWith(`.${parent}`);

export type MachineKind = "box" | "display";

/** Begins the name of all that is one venue's. */
export const prefixOf = (mark: string, { slug, tag }: { slug: string; tag: string }): string =>
  `${mark} ${slug} ${tag}`;

export const coreGroupOf = (mark: string): string => `${mark} core`;

/** A join code puts its machine in two groups: its venue's, and that of all venues. */
export const groupOf = (prefix: string, kind: MachineKind): string =>
  `${prefix} ${kind === "box" ? "boxes" : "displays"}`;

export const keyNameOf = (prefix: string, id: string): string => `${prefix} code ${id}`;

export const isKeyName = (mark: string, name: string): boolean =>
  name.startsWith(`${mark} `) && / code [\da-f]{8}$/.test(name);
