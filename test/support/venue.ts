import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished } from "vitest";
import { routeGroups } from "#contract/index.ts";
import { createVenue } from "#leaf/venue.ts";
import { ADMIN_PIN, logIn } from "./api.ts";
import { fakeMachine } from "./machine.ts";

export const specs = Object.assign({}, ...Object.values(routeGroups));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "felt-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Every reply in every test is held to the contract: no field missing, none undeclared. */
function heldToContract(api) {
  return {
    ...api,
    async call(key, request) {
      const reply = await api.call(key, request);
      expect(reply, `the reply of ${key}`).toEqual(specs[key].reply.parse(reply));
      return reply;
    },
  };
}

/** A real venue in this process, with a real database and port, on a machine whose time the test moves. */
export async function startVenue({ machine = fakeMachine(), dataDir = scratchFolder(), ...options } = {}) {
  let [venue, port] = [undefined, 0];
  async function open() {
    venue = await createVenue({
      dataDir,
      machine,
      workerFile: new URL("../../dist/cli/worker.js", import.meta.url),
      release: { version: "0.0.0", build: "test" },
      network: { httpsAddress: { port: 0 } },
      ...options,
    });
    await venue.ensureFirstAdmin(ADMIN_PIN);
    await venue.app.listen({ host: "127.0.0.1", port });
    port = venue.app.server.address().port;
  }
  await open();
  onTestFinished(() => venue.close());
  const url = `http://127.0.0.1:${port}`;
  const api = heldToContract(await logIn(url));

  /** Runs one statement on a connection of its own, as another program would. */
  function sql(text, ...values) {
    const db = new Sqlite(join(dataDir, "felt.db"));
    try {
      const statement = db.prepare(text);
      return statement.reader ? statement.all(...values) : statement.run(...values);
    } finally {
      db.close();
    }
  }

  return {
    url,
    sql,
    server: () => venue.app.server,
    link: () => venue.link,
    journalLength: () => sql("SELECT count(*) AS length FROM journal")[0].length,
    api,
    machine,
    dataDir,
    /** Lets time pass, with a pulse at the end of it. */
    pass(ms) {
      machine.pass(ms);
      venue.pulse();
    },
    /** Stops Felt, lets `meanwhile` act on the machine, and starts Felt on the same folder and port. */
    async restart(meanwhile = () => undefined) {
      await venue.close();
      await meanwhile(machine);
      await open();
    },
    async addOperator(name, role, pin = "1357") {
      const { id } = await api.call("POST /operators", { body: { name, role, pin } });
      return { id, ...heldToContract(await logIn(url, name, pin)) };
    },
  };
}
