import { onTestFinished } from "vitest";
import { createCore } from "#core/core.ts";
import { makeSignInCode } from "#core/features/admins/index.ts";
import { startLocalServers } from "#core/local/index.ts";
import { startVenue } from "../../support/venue.ts";
import { clientOf, coreFolder, join, signIn } from "./process.ts";

export { synced } from "./process.ts";

/** A real PostgreSQL and NATS for this test alone. */
export async function startServers() {
  const { dir, remove } = coreFolder();
  const servers = await startLocalServers(dir).catch((error) => (remove(), Promise.reject(error)));
  onTestFinished(() => servers.stop().finally(remove));
  return { ...servers, dir };
}

/** A worker in this process. Whatever it logs is in `errors`. Pass `servers` for a second one. */
export async function startCore({ servers, ...options } = {}) {
  servers ??= await startServers();
  const [errors, urls] = [[], { broker: servers.natsUrl }];
  const core = await createCore({
    ...servers,
    urls,
    version: "0.0.0",
    onError: (error) => errors.push(error),
    ...options,
  });
  onTestFinished(core.close);
  for (const name of ["pages", "link"])
    urls[name] = await core.servers[name].listen({ host: "127.0.0.1", port: 0 });
  const { db } = core.platform;
  const admin = await signIn(urls.pages, await makeSignInCode(db, "Admin"));

  return {
    ...{ ...core, listeners: core.servers, servers, errors, urls, admin, url: urls.pages },
    /** A client with no token, or with a person's. */
    client: (token) => clientOf(urls.pages, token),
    linkServer: core.servers.link.server,
    /** Sees every venue's rows. */
    sql: (text, ...values) => db.asPlatform((tx) => tx.rows(text, values)),
    /** A real Leaf, as from `startVenue`, enrolled and in step. `id` is its id at Core. */
    async addVenue(name, options) {
      const leaf = await startVenue(options);
      await leaf.api.call("PATCH /venue", { body: { name } });
      return { ...leaf, id: await join(admin, leaf.api, name) };
    },
  };
}
