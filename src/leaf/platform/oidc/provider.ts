import type { Configuration, CustomFetch } from "openid-client";
import { isLoopback } from "../lan.ts";
import { hostOf } from "../outbound/address.ts";
import type { Outbound } from "../outbound/index.ts";

/** An OpenID Connect provider, and who Felt is there. */
export interface Provider {
  issuer: string;
  clientId: string;
  /** Null for a public client, which PKCE alone protects. */
  clientSecret: string | null;
  groupsClaim: string;
  /** Values of `acr` to ask for, each of which stands for a second factor at this provider. */
  acrValues?: string[];
}

/** Less than a browser waits for Felt, so that a dead provider is named as the cause. */
const WAIT_MS = 4000;
const MAX_ANSWER_BYTES = 2 ** 20;

const isOnThisMachine = (url: URL): boolean => url.hostname === "localhost" || isLoopback(hostOf(url));

/** What is wrong with an issuer's address, as far as can be told without calling it. */
export function faultOfIssuer(issuer: string): string | undefined {
  const url = URL.canParse(issuer) ? new URL(issuer) : null;
  if (!url || !(url.protocol === "https:" || (url.protocol === "http:" && isOnThisMachine(url))))
    return "Must be an address that starts with https://.";
  // The library would take such an address as it stands, and believe whichever issuer it names.
  if (url.href !== url.origin + url.pathname || url.pathname.includes("/.well-known"))
    return "Must be the issuer itself, with no /.well-known part, password or ? in it.";
  return undefined;
}

const through =
  (outbound: Outbound): CustomFetch =>
  async (url, { method, headers, body }) => {
    const answer = await outbound.call({
      ...{ url, method, headers, timeoutMs: WAIT_MS, maxBytes: MAX_ANSWER_BYTES },
      body: body instanceof URLSearchParams ? Buffer.from(body.toString()) : undefined,
    });
    return new Response(answer.body.length > 0 ? new Uint8Array(answer.body) : null, {
      status: answer.status,
      headers: Object.entries(answer.headers).map(([name, value]): [string, string] => [name, String(value)]),
    });
  };

/** Asked afresh each time, so that nobody is sent to a provider that is down. */
export async function discover(provider: Provider, outbound: Outbound): Promise<Configuration> {
  // Most venues never need it.
  const oidc = await import("openid-client");
  const { clientId, clientSecret } = provider;
  const issuer = new URL(provider.issuer);
  return oidc.discovery(
    issuer,
    clientId,
    undefined,
    (server, ...rest) => {
      const takesPost = server.token_endpoint_auth_methods_supported?.includes("client_secret_post");
      const withSecret = takesPost ? oidc.ClientSecretPost : oidc.ClientSecretBasic;
      (clientSecret === null ? oidc.None() : withSecret(clientSecret))(server, ...rest);
    },
    {
      [oidc.customFetch]: through(outbound),
      execute: [
        // Without it, a token's signature goes unchecked.
        oidc.enableNonRepudiationChecks,
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is marked so only to stand out.
        ...(isOnThisMachine(issuer) ? [oidc.allowInsecureRequests] : []),
      ],
    },
  );
}
