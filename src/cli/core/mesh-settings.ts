import { Resolver } from "node:dns";
import { hostNameSchema } from "#contract/core/hosting.ts";
import type { MeshSettings } from "#core/features/mesh/index.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";

type Env = NodeJS.ProcessEnv;

const listOf = (text = ""): string[] => text.split(/[\s,]+/).filter(Boolean);

/** Also as Netbird's own pages give it, with `/api`. It is never repeated, in case the token was put there. */
function urlOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  const isOnLoopback =
    url?.protocol === "http:" && ["127.0.0.1", "[::1]", "localhost"].includes(url.hostname);
  if (
    !url ||
    !(url.protocol === "https:" || isOnLoopback) ||
    !/^\/(api\/?)?$/.test(url.pathname) ||
    url.username ||
    url.host.includes(",")
  )
    throw new PlainError("CORE_NETBIRD_URL must look like https://netbird.example.com, with no path.");
  return url.origin;
}

function domainOf({ CORE_MESH_DOMAIN }: Env): string | null {
  if (!CORE_MESH_DOMAIN) return null;
  const { data } = hostNameSchema.safeParse(CORE_MESH_DOMAIN.replace("*.", ""));
  if (!data)
    throw new PlainError(`CORE_MESH_DOMAIN must look like play.example.com, not ${CORE_MESH_DOMAIN}.`);
  return data;
}

function dnsServersOf({ CORE_MESH_DNS }: Env): string[] {
  try {
    new Resolver().setServers(listOf(CORE_MESH_DNS));
    return listOf(CORE_MESH_DNS);
  } catch {
    throw new PlainError(
      `CORE_MESH_DNS must list addresses, as in 10.0.0.2,10.0.0.3:5353, not ${CORE_MESH_DNS ?? ""}.`,
    );
  }
}

/** Undefined where Core is to have no mesh. */
export function meshOf(env: Env): MeshSettings | undefined {
  const [url, token] = [env.CORE_NETBIRD_URL?.trim(), env.CORE_NETBIRD_TOKEN?.trim()];
  if (!url && !token && !env.CORE_MESH_DOMAIN) return undefined;
  if (!url || !token) throw new PlainError("The mesh needs both CORE_NETBIRD_URL and CORE_NETBIRD_TOKEN.");
  if (!/^[!-~]+$/.test(token))
    throw new PlainError("CORE_NETBIRD_TOKEN must be the token alone, as Netbird showed it, with no spaces.");
  return {
    ...{ url: urlOf(url), token, publicDomain: domainOf(env), dnsServers: dnsServersOf(env) },
    adminGroup: env.CORE_MESH_ADMIN_GROUP || "felt-admins",
    sshUsers: listOf(env.CORE_MESH_SSH_USERS),
  };
}
