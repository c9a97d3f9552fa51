import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { localUrlsIn } from "#core/local/index.ts";
import { coreFolder, signIn } from "../core/support/process.ts";
import { spawnFelt } from "../support/process.ts";
import { soon } from "./felt.ts";

/** `felt core --local` on this host, with its PostgreSQL and NATS. `admin` is signed in. */
export async function coreOn(host, env = {}) {
  const { dir, remove } = coreFolder();
  onTestFinished(remove);
  const { child, output, exited } = spawnFelt(
    ["core", "--local"],
    { CORE_DIR: dir, ...env },
    { under: host.under },
  );
  onTestFinished(() => (child.kill("SIGTERM"), exited));
  await soon(() => expect(output.stdout, output.stderr).toContain("Sign in"));
  const url = `http://${await host.doorTo("127.0.0.1", 8100)}`;
  const database = new URL(localUrlsIn(dir).databaseUrl);
  database.host = await host.doorTo("127.0.0.1", database.port);

  return {
    output,
    admin: await signIn(url, /\/admin#(\S+)/.exec(output.stdout)[1]),
    natsPort: new URL(localUrlsIn(dir).natsUrl).port,
    async eventIds() {
      const client = new pg.Client(database.href);
      await client.connect();
      const sql = "SET ROLE felt_platform; SELECT event_id FROM events ORDER BY position";
      const [, { rows }] = await client.query(sql).finally(() => client.end());
      return rows.map((row) => row.event_id);
    },
  };
}
