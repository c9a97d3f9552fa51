// Records today's data format and interface, which later versions are held to. See docs/architecture.md.
import { ensureCoreServers } from "./lib/core-servers.js";
import { fail, run, toolEnv } from "./lib/run.js";

const FOLDERS = { data: ["test/frozen", "test/core"], interface: ["test/promises"] };
const FLAG = "--allow-breaks";

const args = process.argv.slice(2);
const [part = "", ...rest] = args.filter((arg) => arg !== FLAG);
if (rest.length > 0 || (part && !Object.hasOwn(FOLDERS, part)))
  fail(`Usage: npm run freeze -- [data | interface] [${FLAG}]`);

ensureCoreServers();
run("node", ["scripts/build.js"]);
const env = {
  ...toolEnv,
  FREEZE_PART: part,
  FREEZE_ALLOWS_BREAKS: args.includes(FLAG) ? "1" : "",
  // A new venue takes its zone and language from the machine.
  TZ: "Europe/Dublin",
  LC_ALL: "en_IE.UTF-8",
};
run("vitest", ["run", "--config", "scripts/freeze.config.js", ...(FOLDERS[part] ?? [])], { env });
