import { writeFileSync } from "node:fs";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { startLocalServers } from "#core/local/index.ts";
import { keyringFile } from "#core/platform/keys/keyring.ts";
import { migrate, MIGRATIONS } from "#core/platform/storage/migrations.ts";
import { differences } from "../frozen/answers.ts";
import { isFrozen, readFrozen } from "./frozen/folder.ts";
import { ask } from "./frozen/story.ts";
import { startCore } from "./support/core.ts";
import { coreFolder } from "./support/process.ts";

async function as(url, work) {
  const client = new pg.Client(url);
  await client.connect();
  await work(client).finally(() => client.end());
}

/** The database and the keys as that Felt left them. */
async function thaw({ keyring, migrations, rows }) {
  const { dir, remove } = coreFolder();
  writeFileSync(keyringFile(dir), JSON.stringify(keyring));
  const servers = await startLocalServers(dir);
  onTestFinished(() => servers.stop().finally(remove));
  await as(servers.ownerUrl, (owner) =>
    owner.query(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; GRANT USAGE ON SCHEMA public TO PUBLIC;
      ${migrations.join("\n")}
      UPDATE data_format SET number = ${migrations.length}`),
  );
  await as(servers.databaseUrl, async (app) => {
    await app.query("SET ROLE felt_platform");
    for (const [table, all] of Object.entries(rows))
      await app.query(
        `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM jsonb_populate_recordset(NULL::${table}, $1)`,
        [JSON.stringify(all)],
      );
  });
  await as(servers.ownerUrl, (owner) =>
    owner.query("SELECT setval(oid::regclass, 1000000) FROM pg_class WHERE relkind = 'S'"),
  );
  return servers;
}

test.each(MIGRATIONS.map((_, index) => index + 1))(
  "Core's data of format %i opens, and answers as it did",
  async (format) => {
    const advice = "Add a migration; or, if this format is not released, run: npm run freeze -- data";
    expect(isFrozen(format), advice).toBe(true);
    const frozen = readFrozen(format);
    expect(MIGRATIONS.slice(0, format), advice).toEqual(frozen.migrations);

    const servers = await thaw(frozen);
    await migrate(servers.ownerUrl);
    const core = await startCore({ servers });
    const answers = await ask(core, frozen);
    expect(
      frozen.questions.flatMap(({ route }, at) => differences(frozen.answers[at], answers[at], `${route} `)),
    ).toEqual([]);
    const sealed = await core.sql("SELECT value FROM records UNION ALL SELECT body FROM deliveries");
    expect(sealed.map(({ value }) => core.platform.secrets.unseal(value))).toHaveLength(
      frozen.rows.records.length + frozen.rows.deliveries.length,
    );
    expect(core.errors).toEqual([]);
  },
);
