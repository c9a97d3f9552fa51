// The tests of Core. Each starts a PostgreSQL and a NATS of its own, on free loopback ports.
import { ensureCoreServers } from "./lib/core-servers.js";
import { ensureInstalled } from "./lib/install.js";
import { run } from "./lib/run.js";

ensureInstalled();
ensureCoreServers();
run("npm", ["run", "build", "--", "--venue"]);
run("vitest", ["run", "--config", "test/core/vitest.config.js", ...process.argv.slice(2)]);
