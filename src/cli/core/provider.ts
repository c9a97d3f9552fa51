import type { AdminProvider } from "#core/features/admins/index.ts";
import { faultOfIssuer } from "#leaf/platform/oidc/index.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";

/** Where Core's admins sign on. Half a setting stops Core, or a slip would quietly do without the second factor. */
export function providerOf(env: NodeJS.ProcessEnv): AdminProvider | undefined {
  if (!Object.keys(env).some((name) => name.startsWith("CORE_OIDC_") && env[name])) return undefined;
  const { CORE_OIDC_ISSUER: issuer, CORE_OIDC_CLIENT_ID: clientId } = env;
  if (!issuer || !clientId)
    throw new PlainError("Single sign-on needs both CORE_OIDC_ISSUER and CORE_OIDC_CLIENT_ID.");
  const fault = faultOfIssuer(issuer);
  if (fault) throw new PlainError(`CORE_OIDC_ISSUER ${fault.replace("Must", "must")}`);
  return {
    ...{ issuer, clientId },
    clientSecret: env.CORE_OIDC_CLIENT_SECRET || null,
    group: env.CORE_OIDC_GROUP || "felt-admins",
    groupsClaim: env.CORE_OIDC_GROUPS_CLAIM || "groups",
    acrValues: (env.CORE_OIDC_ACR ?? "").split(/[\s,]+/).filter(Boolean),
  };
}
