import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { z } from "zod";
import { deliveryKinds } from "#contract/core/deliveries.ts";
import { batchSchema, committedSchema } from "#contract/core/journal.ts";
import { recordKinds } from "#contract/core/records.ts";
import { clientMessageSchema } from "#contract/live.ts";
import { describeCore } from "#core/platform/http/openapi.ts";
import { SEASON_REPORTS, TOURNAMENT_REPORTS, VENUE_REPORTS } from "#domain/exports/reports.ts";
import { archiveSchema } from "#domain/history/archive.ts";
import { spellOut } from "../../scripts/build/spell-out.js";
import { startVenue } from "../support/venue.ts";
import { breaksInApi } from "./api.ts";
import { printed, shared, sorted, withoutProse } from "./compact.ts";
import { breaksInColumns, breaksInCommandLine, columnsOf, commandLineOf } from "./names.ts";
import { breaksInTypes } from "./types.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const snapshot = join(root, "test/promises/snapshot");

function textsIn(folder, ending) {
  const paths = ts.sys.readDirectory(folder, [ending], ["**/*.test.ts"]);
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, "utf8")]));
}

// With no metadata, named schemas are written in place.
const described = (schema, io) => ({ schema: z.toJSONSchema(schema, { io, metadata: z.registry() }) });

/** The served document, and beside it the schemas of what no route describes. */
async function api() {
  const document = await (await startVenue()).api.call("GET /openapi.json");
  return shared(
    withoutProse({
      ...document,
      paths: sorted(document.paths),
      "x-sent": {
        "socket message": described(clientMessageSchema, "input"),
        "imported archive": described(archiveSchema, "input"),
      },
      "x-read": { "exported archive": described(archiveSchema, "output") },
    }),
  );
}

/** An older venue is such a program too, so this has what it sends and is sent. */
async function coreApi() {
  const document = await describeCore("0.0.0");
  const eachOf = (label, kinds, io) =>
    Object.fromEntries(
      Object.entries(kinds).map(([kind, schema]) => [`${label} ${kind}`, described(schema, io)]),
    );
  return shared(
    withoutProse({
      ...document,
      paths: sorted(document.paths),
      "x-sent": { batch: described(batchSchema, "input"), ...eachOf("record", recordKinds, "input") },
      "x-read": {
        committed: described(committedSchema, "output"),
        ...eachOf("delivery", deliveryKinds, "input"),
      },
    }),
  );
}

function commandLine(...command) {
  const help = execFileSync(process.execPath, [join(root, "dist/cli/felt.js"), ...command, "--help"], {
    encoding: "utf8",
  });
  return commandLineOf(help, Object.values(textsIn(join(root, "src/cli"), ".ts")).join("\n"));
}

function types() {
  const file = join(root, "test/promises/messages.ts");
  const { options } = ts.getParsedCommandLineOfConfigFile(join(root, "src/domain/tsconfig.json"), {}, ts.sys);
  const messages = spellOut(ts.createProgram([file], options), file);
  return { ...textsIn(join(root, "dist/library"), ".d.ts"), "messages/index.d.ts": messages };
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const asJson = (name) => ({
  path: join(snapshot, name),
  read: () => JSON.parse(readFileSync(join(snapshot, name), "utf8")),
  write: (value) => write(join(snapshot, name), `${printed(JSON.parse(JSON.stringify(value)))}\n`),
  essence: JSON.stringify,
});

const asFolder = (name) => ({
  path: join(snapshot, name),
  read: () => textsIn(join(snapshot, name), ".d.ts"),
  write(files) {
    rmSync(join(snapshot, name), { recursive: true, force: true });
    for (const [path, text] of Object.entries(files)) write(join(snapshot, name, path), text);
  },
  // Comments promise nothing, and the compiler orders a union as it pleases.
  essence: (files) =>
    Object.values(files)
      .join("\n")
      .replace(/\/\*\*[^]*?\*\//g, "")
      .match(/\w+|\S/g)
      .sort()
      .join(" "),
});

/** Each part of what programs rely on: how to take it from today's build, keep it, and compare two of it. */
export const PARTS = {
  "the API": { take: api, breaks: breaksInApi, ...asJson("openapi.json") },
  "the command line": { take: commandLine, breaks: breaksInCommandLine, ...asJson("command-line.json") },
  "Core's API": { take: coreApi, breaks: breaksInApi, ...asJson("core-openapi.json") },
  "Core's command line": {
    take: () => commandLine("core"),
    breaks: breaksInCommandLine,
    ...asJson("core-command-line.json"),
  },
  "the exports": {
    take: () => columnsOf({ tournament: TOURNAMENT_REPORTS, season: SEASON_REPORTS, venue: VENUE_REPORTS }),
    breaks: breaksInColumns,
    ...asJson("exports.json"),
  },
  "the types": { take: types, breaks: breaksInTypes, ...asFolder("types") },
};

const MOST_SHOWN = 30;

export function refuseBreaks(name, now) {
  const part = PARTS[name];
  const breaks = existsSync(part.path) ? part.breaks(part.read(), now) : [];
  if (breaks.length === 0) return;
  const more = breaks.length > MOST_SHOWN ? [`and ${breaks.length - MOST_SHOWN} more`] : [];
  throw new Error(
    [
      `This change to ${name} would break programs that work today:`,
      ...[...breaks.slice(0, MOST_SHOWN), ...more].map((line) => `  ${line}`),
      "Keep the old beside the new (docs/architecture.md#compatibility).",
      "If nothing is released yet, run: npm run freeze -- --allow-breaks",
    ].join("\n"),
  );
}
