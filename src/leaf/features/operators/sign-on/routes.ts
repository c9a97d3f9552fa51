import type { LogInView } from "#contract/operators.ts";
import { refuse, refuseField } from "#domain/refusal.ts";
import { sessionEnded } from "#leaf/platform/access.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Request, Router } from "#leaf/platform/http/router.ts";
import { createRelyingParty, faultOfIssuer, requireSecondFactor } from "#leaf/platform/oidc/index.ts";
import { deviceIdOf, newDeviceKey, rememberDevice } from "../devices.ts";
import type { Parts } from "../parts.ts";
import { requireOwnPin } from "../pin-check.ts";
import { tokenKeyOf } from "../sessions.ts";
import { operatorView } from "../staff.ts";
import { admit, holderOf, roleOf } from "./accounts.ts";
import { providerView, type SavedProvider } from "./providers.ts";

/** The browser knows best whether it is on HTTPS: a proxy that Felt does not trust hides that. */
function returnUrl({ site, headers }: Pick<Request<"POST /auth/sign-on/start">, "site" | "headers">): string {
  const host = site.host ?? refuse("no_host", "The request does not say at which address Felt was reached.");
  return `${headers.origin === `https://${host}` ? "https" : site.protocol}://${host}/signed-on`;
}

export function addSignOnRoutes(router: Router, parts: Parts): void {
  const { db, changes, outbound, staff, sessions, providers, recheckSockets } = parts;
  const party = createRelyingParty(outbound, tokenKeyOf(db));
  const provider = (): SavedProvider =>
    providers.get() ?? refuse("no_sign_on", "This venue has no single sign-on. Log in with your PIN.");

  async function finish({ body, headers }: Request<"POST /auth/sign-on/finish">): Promise<LogInView> {
    const asked = provider();
    const identity = await party.finish(asked, body);
    // An admin may have changed it while it was answering.
    const current = provider();
    if (current.issuer !== asked.issuer) refuse("no_sign_on", "The provider has just changed. Try again.");
    if (current.needsSecondFactor) requireSecondFactor(identity);
    const role = roleOf(identity, current);
    if (!role) {
      const holder = holderOf(staff, identity);
      if (holder) sessions.endSignedOn({ operatorId: holder.id });
      recheckSockets();
      throw new Problem(403, "no_role", "Your account is in no group that has a role here. Ask an admin.");
    }
    const linker = identity.note === null ? undefined : sessions.actorOf(identity.note);
    if (linker === null) throw sessionEnded();
    const deviceKey = body.deviceKey ?? newDeviceKey();
    const deviceId = deviceIdOf(deviceKey);
    const operator = changes.transact(linker ?? null, (change) => {
      change.afterCommit(recheckSockets);
      return admit(change, staff, identity, role, linker?.operatorId);
    });
    rememberDevice(db, { id: deviceId, operatorId: operator.id, isTrusted: false }, headers["user-agent"]);
    const token = await sessions.open({ operatorId: operator.id, deviceId }, { isSignedOn: true });
    return { token, deviceKey, operator: operatorView(operator) };
  }

  // A desk's laptop is shared, and the provider would remember whoever used it last.
  router.answer("POST /auth/sign-on/start", (request) =>
    party.start(provider(), returnUrl(request), { asksAgain: true }),
  );
  router.answer("POST /auth/sign-on/link", async (request) => {
    const { actor, body } = request;
    if (!actor) throw sessionEnded();
    await requireOwnPin(parts, actor, body.pin);
    return party.start(provider(), returnUrl(request), { note: actor.sessionId, asksAgain: true });
  });
  router.answer("POST /auth/sign-on/finish", finish);

  router.answer("GET /sign-on", () => ({ provider: providerView(providers.get()) }));

  router.commandAfter(
    "PUT /sign-on",
    async ({ body }) => {
      const fault = faultOfIssuer(body.issuer) ?? outbound.faultOf(body.issuer);
      if (fault) refuseField("issuer", fault);
      // Groups can be changed while the provider is away.
      if (body.issuer === providers.get()?.issuer) return;
      await party
        .check({ ...body, clientSecret: null })
        .catch((problem: unknown) => refuseField("issuer", (problem as Problem).message));
    },
    ({ body, actor }, change) => {
      const before = providers.get();
      // Or a new address would be a way to read it.
      const keptSecret = before?.issuer === body.issuer ? before.clientSecret : null;
      const after = {
        ...body,
        clientSecret: body.clientSecret === undefined ? keptSecret : body.clientSecret,
      };
      providers.set(change, after);
      sessions.endSignedOn({ exceptId: actor.sessionId });
      change.afterCommit(recheckSockets);
      return { provider: providerView(after) };
    },
  );

  router.command("DELETE /sign-on", (_, change) => {
    providers.set(change, null);
    sessions.endSignedOn({});
    change.afterCommit(recheckSockets);
    return { provider: null };
  });
}
