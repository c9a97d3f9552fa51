import { hkdfSync } from "node:crypto";
import { EncryptJWT, jwtDecrypt } from "jose";
import type { Departure, Return } from "#contract/sign-on.ts";
import { Problem } from "../http/problem.ts";
import type { Outbound } from "../outbound/index.ts";
import { explain } from "./faults.ts";
import { identityOf, type Identity } from "./identity.ts";
import { discover, type Provider } from "./provider.ts";

export type { Identity };
export { faultOfIssuer, type Provider } from "./provider.ts";

/** Long enough to set up an authenticator on the way. */
const TICKET_LIFE = "15 minutes";

/** What must be remembered while the browser is away. The browser holds it, sealed, so strangers can fill no table. */
interface Ticket {
  redirectUri: string;
  state: string;
  nonce: string;
  verifier: string;
  note: string | null;
}

interface Wishes {
  /** Comes back from `finish`. */
  note?: string;
  /** Even if the provider remembers who this browser is. */
  asksAgain: boolean;
}

/** The code flow with PKCE. Each call rejects only with a `Problem`. */
export interface RelyingParty {
  check: (provider: Provider) => Promise<void>;
  start: (provider: Provider, redirectUri: string, wishes: Wishes) => Promise<Departure>;
  finish: (provider: Provider, back: Return) => Promise<Identity & Pick<Ticket, "note">>;
}

export function createRelyingParty(outbound: Outbound, secret: string): RelyingParty {
  // A ticket opens only for the provider that it was made for.
  const keyFor = ({ issuer, clientId }: Provider): Uint8Array =>
    new Uint8Array(hkdfSync("sha256", secret, JSON.stringify([issuer, clientId]), "sign-on ticket", 32));
  const refuse = (error: unknown): never => {
    throw explain(error);
  };

  async function start(
    provider: Provider,
    redirectUri: string,
    { note, asksAgain }: Wishes,
  ): Promise<Departure> {
    const [oidc, config] = [await import("openid-client"), await discover(provider, outbound)];
    const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
    const hasGroupsScope = config.serverMetadata().scopes_supported?.includes("groups");
    const url = oidc.buildAuthorizationUrl(config, {
      ...{ state, nonce, redirect_uri: redirectUri },
      scope: hasGroupsScope ? "openid profile groups" : "openid profile",
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      ...(asksAgain && { prompt: "login" }),
      ...(provider.acrValues?.length && { acr_values: provider.acrValues.join(" ") }),
    });
    const ticket = new EncryptJWT({
      redirectUri,
      state,
      nonce,
      verifier,
      note: note ?? null,
    } satisfies Ticket)
      .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
      .setExpirationTime(TICKET_LIFE);
    return { url: url.href, ticket: await ticket.encrypt(keyFor(provider)) };
  }

  async function redeem(provider: Provider, ticket: Ticket, query: string): Promise<Identity> {
    const [oidc, config] = [await import("openid-client"), await discover(provider, outbound)];
    const tokens = await oidc.authorizationCodeGrant(
      config,
      Object.assign(new URL(ticket.redirectUri), { search: query }),
      { expectedState: ticket.state, expectedNonce: ticket.nonce, pkceCodeVerifier: ticket.verifier },
    );
    const claims = tokens.claims();
    if (!claims) throw new Error("No ID token");
    const needsProfile = !(provider.groupsClaim in claims) && config.serverMetadata().userinfo_endpoint;
    const profile = needsProfile ? await oidc.fetchUserInfo(config, tokens.access_token, claims.sub) : {};
    return identityOf(claims, profile, provider);
  }

  return {
    check: (provider) => discover(provider, outbound).then(() => undefined, refuse),
    start: (...args) => start(...args).catch(refuse),
    async finish(provider, { ticket, query }) {
      const { payload } = await jwtDecrypt<Ticket>(ticket, keyFor(provider), {
        keyManagementAlgorithms: ["dir"],
      }).catch(() => {
        throw new Problem(401, "sign_on_failed", "This sign-on is too old, or began elsewhere. Try again.");
      });
      return { ...(await redeem(provider, payload, query).catch(refuse)), note: payload.note };
    },
  };
}

export function requireSecondFactor({ hasSecondFactor }: Identity): void {
  if (!hasSecondFactor)
    throw new Problem(
      403,
      "second_factor_required",
      "Your account signed on with no second factor. Set up an authenticator app or a security key there, and try again.",
    );
}
