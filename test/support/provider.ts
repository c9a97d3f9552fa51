// A real OpenID provider on loopback, with a log-in page of our own. It needs no test runner.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { decodeJwt, SignJWT } from "jose";
import Provider from "oidc-provider";

export const CLIENT = { clientId: "felt", clientSecret: "zzq-client/secret+1" };

const newKey = () => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;
let sharedKey;

/** What may be wrong with an ID token that is otherwise the provider's own, and what Felt then says. */
export const FORGERIES = [
  ["issuer", { iss: "https://elsewhere.example" }, /another issuer/],
  ["audience", { aud: "another-app" }, /another application/],
  ["nonce", { nonce: "of-another-sign-on" }, /belongs to another sign-on/],
  ["expiry", { exp: 1_700_000_000 }, /has expired/],
  ["signature", { isByStranger: true }, /not signed with a key/],
];

const PAGE = `<!doctype html><title>Provider</title><meta name="viewport" content="width=device-width">
<form method="post"><label>Account <input name="account"></label>
<label><input type="checkbox" name="otp"> Second factor</label>
<button>Continue</button><button name="cancel" value="1">Cancel</button></form>`;

/**
 * `people` maps accounts to their claims, and may be changed at any time; so may `forgery` and `isDown`. With
 * `hasBareTokens`, names and groups are only at the userinfo endpoint.
 */
export async function startProvider({ redirectUris, people, hasBareTokens = false, isPublic = false }) {
  const key = (sharedKey ??= newKey());
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://localhost:${server.address().port}`;
  const oidc = new Provider(issuer, {
    clients: [
      {
        client_id: CLIENT.clientId,
        redirect_uris: redirectUris,
        ...(isPublic ? { token_endpoint_auth_method: "none" } : { client_secret: CLIENT.clientSecret }),
      },
    ],
    jwks: { keys: [{ ...key.export({ format: "jwk" }), kid: "only" }] },
    cookies: { keys: ["for tests"] },
    pkce: { required: () => true },
    acrValues: ["gold"],
    claims: { openid: ["sub", "amr", "acr"], profile: ["name"], groups: ["groups"] },
    conformIdTokenClaims: hasBareTokens,
    features: { devInteractions: { enabled: false } },
    ttl: Object.fromEntries(
      ["AccessToken", "Grant", "IdToken", "Interaction", "Session"].map((name) => [name, 600]),
    ),
    renderError: (context, { error }) => void (context.body = error),
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ ...people[accountId], sub: accountId }) }),
    async loadExistingGrant({ oidc: { client, session } }) {
      const grant = new oidc.Grant({ clientId: client.clientId, accountId: session.accountId });
      grant.addOIDCScope("openid profile groups");
      await grant.save();
      return grant;
    },
  });
  oidc.use(async (context, next) => {
    await next();
    if (!provider.forgery || !context.body?.id_token) return;
    const { isByStranger, ...claims } = provider.forgery;
    context.body.id_token = await new SignJWT({ ...decodeJwt(context.body.id_token), ...claims })
      .setProtectedHeader({ alg: "RS256", kid: "only" })
      .sign(isByStranger ? newKey() : key);
  });

  async function logIn(request, response) {
    const form = new URLSearchParams(await text(request));
    const login = {
      accountId: form.get("account"),
      amr: form.has("otp") ? ["pwd", "otp"] : ["pwd"],
      acr: form.get("acr") ?? undefined,
    };
    await oidc.interactionFinished(
      request,
      response,
      form.has("cancel") ? { error: "access_denied" } : { login },
    );
  }
  const answer = oidc.callback();
  server.on("request", (request, response) => {
    if (provider.isDown) request.socket.destroy();
    else if (!request.url.startsWith("/interaction/")) answer(request, response);
    else if (request.method === "POST") void logIn(request, response);
    else response.writeHead(200, { "content-type": "text/html" }).end(PAGE);
  });

  const provider = {
    issuer,
    people,
    forgery: null,
    isDown: false,
    /** Does as a browser would with the address that Felt gave, and returns the query that it comes back with. */
    async visit(url, form) {
      const cookies = new Map();
      while (url.startsWith(issuer)) {
        const reply = await fetch(url, {
          redirect: "manual",
          headers: { cookie: [...cookies.values()].join("; ") },
          ...(url.includes("/interaction/") && { method: "POST", body: new URLSearchParams(form) }),
        });
        for (const cookie of reply.headers.getSetCookie())
          cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
        const page = await reply.text();
        if (!reply.headers.has("location")) throw new Error(`The provider says ${page}`);
        url = new URL(reply.headers.get("location"), issuer).href;
      }
      return new URL(url).search.slice(1);
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return provider;
}

/** The whole flow without a browser. `base` is `/auth/sign-on` or `/admin/sign-on`. With a `pin`, it links. */
export async function signOn(client, provider, form, { base = "/auth/sign-on", pin } = {}) {
  const { url, ticket } = await client.call(`POST ${base}/${pin ? "link" : "start"}`, { body: { pin } });
  return client.call(`POST ${base}/finish`, { body: { ticket, query: await provider.visit(url, form) } });
}
