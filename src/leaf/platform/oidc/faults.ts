import { Problem } from "../http/problem.ts";
import { CallFailure } from "../outbound/index.ts";

const OF_CLAIMS: Record<string, string | undefined> = {
  iss: "Its token comes from another issuer. An admin should check the issuer's address.",
  aud: "Its token is meant for another application. An admin should check the client ID.",
  azp: "Its token is meant for another application. An admin should check the client ID.",
  nonce: "Its token belongs to another sign-on. Try again.",
  exp: "Its token has expired. Try again, and if that fails, check the date and time where Felt runs.",
  nbf: "Its token is not valid yet. Check the date and time where Felt runs.",
};

const OF_ERRORS: Record<string, string | undefined> = {
  access_denied: "It did not let you in, or you turned back.",
  invalid_client: "It does not know Felt's client ID and secret. An admin should check them.",
  invalid_grant: "Its answer is used or too old. Try again.",
};

interface Link {
  cause?: unknown;
  claim?: unknown;
  attribute?: unknown;
  error?: unknown;
  status?: unknown;
  message?: unknown;
}

function chainOf(error: unknown): Link[] {
  const chain: Link[] = [];
  for (let link = error; link instanceof Object && chain.length < 6; link = (link as Link).cause)
    chain.push(link);
  return chain;
}

function sentenceFor({ claim, attribute, error, status, message }: Link): string | undefined {
  if (typeof claim === "string") return OF_CLAIMS[claim];
  if (attribute === "issuer")
    return "It calls itself by another address. Copy its issuer exactly, with any slash at the end.";
  // Its own description is a stranger's text, and may quote a secret.
  if (typeof error === "string")
    return OF_ERRORS[error] ?? `It refused (${/^\w{1,40}$/.test(error) ? error : "?"}).`;
  if (status === 401) return OF_ERRORS.invalid_client;
  if (status === 404) return "It has no OpenID settings at that address. An admin should check the issuer.";
  if (typeof message !== "string") return undefined;
  if (message.includes('"state"')) return "Its answer belongs to another sign-on. Try again.";
  if (message.includes('"iss" (issuer)')) return OF_CLAIMS.iss;
  return /signature|verification key|"alg"/.test(message)
    ? "Its token is not signed with a key that it publishes. An admin should give it a signing key."
    : undefined;
}

/** The library's errors carry tokens and claims, so none of them is passed on or logged. */
export function explain(error: unknown): Problem {
  const chain = chainOf(error);
  const failure = chain.find((link) => link instanceof CallFailure);
  if (failure || chain.some(({ status }) => Number(status) >= 500)) {
    const cause = failure?.message ?? "It answered with a fault of its own.";
    return new Problem(409, "provider_unreachable", `Felt cannot reach the sign-on provider. ${cause}`);
  }
  const sentence = chain.map(sentenceFor).find(Boolean) ?? "Its answer was not what OpenID Connect asks for.";
  return new Problem(
    401,
    "sign_on_failed",
    `Felt could not accept the sign-on provider's answer. ${sentence}`,
  );
}
