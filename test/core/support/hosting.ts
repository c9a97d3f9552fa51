import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished } from "vitest";
import { startCore } from "./core.ts";
import { addHosted, serveHost } from "./hosts.ts";

/** Core in this process, and hosts with short leases as processes of their own. */
export async function startHosting(settings = {}) {
  const core = await startCore();
  const folderOf = ({ id }) => join(core.servers.dir, "hosted", id);
  return {
    ...core,
    folderOf,
    async addHost(more = {}) {
      const host = await serveHost({
        ...{ CORE_DIR: core.servers.dir, CORE_LINK_URL: core.urls.link, CORE_HOST_LEASE_SECONDS: "4" },
        ...{ ...settings, ...more },
      });
      onTestFinished(() => host.kill());
      return host;
    },
    addHosted: (host, name) => addHosted(core.admin, host, name),
    untilState: (venue, state) => expect.poll(async () => (await venue.view()).state).toBe(state),
    ownerAmong: async (venue, hosts) => {
      const { owner } = await venue.view();
      return hosts.find(({ pid }) => owner?.endsWith(` ${pid}`));
    },
    /** Reads the venue's own file, beside its host. */
    inFile(venue, query) {
      const sqlite = new Sqlite(join(folderOf(venue), "felt.db"), { readonly: true });
      try {
        return sqlite.prepare(query).pluck().all();
      } finally {
        sqlite.close();
      }
    },
  };
}
