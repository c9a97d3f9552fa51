import { PlainError } from "#leaf/platform/plain-error.ts";
import { keepLean } from "./lean.ts";
import { release } from "./release.ts";
import { run } from "./run.ts";

type Command = (args: string[]) => Promise<void>;

async function loadServe(): Promise<Command> {
  const onServing = keepLean();
  const { serve } = await import("./serve.ts");
  return (args) => serve(args, onServing);
}

// Each is loaded only when it is asked for, so that a server holds none of the others.
const commands = new Map<string, () => Promise<Command>>([
  ["serve", loadServe],
  ["demo", async () => (await import("./demo.ts")).demo],
  ["backup", async () => (await import("./backup.ts")).backupCommand],
  ["restore", async () => (await import("./restore.ts")).restoreCommand],
  ["verify", async () => (await import("./verify.ts")).verifyCommand],
  ["import", async () => (await import("./import.ts")).importCommand],
  ["reset-pin", async () => (await import("./reset-pin.ts")).resetPinCommand],
]);

const help = `Felt runs poker tournaments on this computer, for every phone and TV in the room.

Usage: felt [COMMAND]

  serve                         Run the venue (the default)
  demo                          Try an invented venue; nothing is kept
  backup [FILE]                 Write a verified backup, also while Felt serves (into DATA_DIR/backups)
  restore FILE                  Put a backup in place of the data, which is kept
  verify [FILE]                 Check and replay a backup (the data itself)
  import players FILE           Add players from a CSV, TSV or xlsx file
  import tdd PATH...            Add history from The Tournament Director's saves, or from an export of Felt's
  reset-pin [NAME] [--pin PIN]  Give the first admin, or NAME, a new PIN
  core [--local]                Join venues; felt core --help says how
  --help, --version

Options of reset-pin:
  --passphrase                  Make a new passphrase too, to log in from outside the venue

Options of import:
  --dry-run                     Say what would happen, and change nothing
  --json                        Print the result as JSON
  --sheet NAME                  players: read this sheet of a workbook
  --columns FIELD,...           players: say what each column holds, as in ignore,name,email
  --currency CODE               tdd: the currency of the saves (the venue's)
  --best N                      tdd: count each player's best N nights of a season (all)
  --code-page NAME              tdd: the alphabet of old saves (windows-1252)

Settings, as environment variables:
  DATA_DIR                      Everything the venue owns (./data)
  ADDR                          Where to listen (:8080), or such as 127.0.0.1:9000
  HTTPS_ADDR                    Where HTTPS listens once it is on (port 8443 of ADDR's host)
  HTTPS_CERT_FILE               A certificate and its chain; turns HTTPS on, and is read again when renewed
  HTTPS_KEY_FILE                Its private key, if that is a file of its own
  FELT_NAME                     The name to announce, as NAME.local, or off (felt)
  FELT_URL                      The address to give people, if not the box's own, as https://poker.example.com
  FELT_TRUST_PROXY              Proxies whose X-Forwarded headers count, as 127.0.0.1,10.0.0.0/24 (none)
  FELT_INSIDE                   The addresses from which a PIN alone logs in, as 192.168.1.0/24 (private ones)
  FELT_ADMIN_PIN                Admin's PIN, read on first start only (random)
  FELT_SCREEN_FILE              Keep the address and first PIN in this file, for the box's own screen`;

async function main(args: string[]): Promise<void> {
  const [name = "serve", ...rest] = args;
  if (name === "help" || args.includes("--help") || args.includes("-h")) console.log(help);
  else if (name === "--version" || name === "-v") console.log(release.version);
  else {
    const command = await commands.get(name)?.();
    if (!command) throw new PlainError(`Felt has no command "${name}"; felt --help lists them.`);
    await command(rest);
  }
}

run(() => main(process.argv.slice(2)));
