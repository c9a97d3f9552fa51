import { createHash } from "node:crypto";
import { nameSchema } from "#domain/validation.ts";
import type { Provider } from "./provider.ts";

/** Who the provider says has signed on. */
export interface Identity {
  /** The same for the same person at the same provider. It names neither. */
  account: string;
  name: string;
  groups: string[];
  hasSecondFactor: boolean;
}

/** The values of `amr` in RFC 8176: what you know, what you have and what you are. */
const FACTORS = [
  ["pwd", "pin", "kba"],
  ["otp", "hwk", "swk", "sms", "tel", "sc"],
  ["fpt", "face", "iris", "retina", "vbm"],
];

/** The values of `acr` that mean several factors at any provider. */
const MULTI_FACTOR = [
  "http://schemas.openid.net/pape/policies/2007/06/multi-factor",
  "https://refeds.org/profile/mfa",
];

const wordsOf = (claim: unknown): string[] => [claim].flat().filter((each) => typeof each === "string");

export function hasSecondFactor({ amr, acr }: Record<string, unknown>, acrValues: string[] = []): boolean {
  const methods = wordsOf(amr);
  const kinds = FACTORS.filter((kind) => kind.some((method) => methods.includes(method)));
  const levels = [...MULTI_FACTOR, ...acrValues];
  return methods.includes("mfa") || kinds.length > 1 || (typeof acr === "string" && levels.includes(acr));
}

/** `profile` may add a name and groups. How someone signed on is believed from the signed token alone. */
export function identityOf(
  token: { iss: string; sub: string },
  profile: object,
  { groupsClaim, acrValues }: Provider,
): Identity {
  const claims: Record<string, unknown> = { ...profile, ...token };
  const names = wordsOf([claims.name, claims.preferred_username]).map(
    // Short enough to take a number after it.
    (name) => nameSchema.safeParse(name.slice(0, 70).replace(/[\ud800-\udbff]$/, "")).data,
  );
  return {
    account: createHash("sha256")
      .update(JSON.stringify([token.iss, token.sub]))
      .digest("hex"),
    name: names.find(Boolean) ?? "Unnamed",
    groups: wordsOf(claims[groupsClaim]),
    hasSecondFactor: hasSecondFactor(token, acrValues),
  };
}
