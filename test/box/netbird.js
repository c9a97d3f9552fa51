// Stands in for Netbird's client. It takes only flags that Netbird documents, and refuses in Netbird's words.
// Its world is the JSON file in NETBIRD_WORLD, where it also notes each call.
import { readFileSync, statSync, writeFileSync } from "node:fs";

const FLAGS = {
  text: ["management-url", "hostname", "interface-name", "setup-key-file"],
  switches: ["allow-server-ssh", "block-inbound", "enable-lazy-connection"],
};

const file = process.env.NETBIRD_WORLD;
const world = JSON.parse(readFileSync(file, "utf8"));
const [command, ...words] = process.argv.slice(2);
const save = () => writeFileSync(file, JSON.stringify(world));
const known = Object.values(FLAGS)
  .flat()
  .filter((name) => !world.lacks.includes(name));
world.calls.push([command, ...words].join(" "));
save();

function fail(text) {
  console.error(`Error: ${text}`);
  process.exit(1);
}

function readFlags() {
  const flags = {};
  while (words.length > 0) {
    const [name, value] = words.shift().replace(/^--/, "").split("=");
    if (!known.includes(name)) fail(`unknown flag: --${name}`);
    flags[name] = FLAGS.text.includes(name) ? (value ?? words.shift()) : value !== "false";
  }
  return {
    ...flags,
    ...(process.env.NB_MANAGEMENT_URL && { "management-url": process.env.NB_MANAGEMENT_URL }),
  };
}

function up() {
  if (words.includes("--help")) return console.log(known.map((name) => `      --${name}`).join("\n"));
  const { "setup-key-file": keyFile, ...flags } = readFlags();
  if (world.isConnected) return console.log("Already connected");
  const key = readFileSync(keyFile, "utf8").trim();
  if (world.trouble === "silence") return setTimeout(() => undefined, 20_000);
  if (world.trouble) fail(world.trouble.replace("$KEY", key));
  if (flags["management-url"] !== world.server) fail("login backoff cycle failed: context deadline exceeded");
  if (!world.peer && !world.keys.includes(key))
    fail("login failed: rpc error: code = NotFound desc = couldn't add peer: setup key is invalid");
  world.keys = world.keys.filter((each) => each !== key);
  Object.assign(world, { peer: flags, isConnected: true, keyFileMode: statSync(keyFile).mode & 0o777 });
  console.log("Connected");
}

const commands = {
  up,
  down: () => (world.isConnected = false),
  deregister: () => (world.trouble ? fail("deregister: rpc error") : (world.peer = null)),
  status: () =>
    console.log(
      world.isConnected ? "Management: Connected\nNetBird IP: 100.90.0.2/16" : "Daemon status: NeedsLogin",
    ),
};
if (world.isStopped) fail("failed to connect to daemon error: context deadline exceeded");
(commands[command] ?? (() => fail(`unknown command "${command}" for "netbird"`)))();
save();
