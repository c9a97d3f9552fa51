import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { EVENT_TYPES } from "#domain/tournament/evolve.ts";
import { FORMAT_KINDS } from "#domain/tournament/formats/settings.ts";
import { rowsIn } from "./folder.ts";

/** What the story cannot hold, and why. */
export const EXEMPT = {
  "table erasure_searches": "Its rows last only until an erasure has been swept.",
  "event venue.restoreBegun": "A restore that succeeds replaces the journal that holds it.",
};

const leaf = fileURLToPath(new URL("../../src/leaf", import.meta.url));

/**
 * Venue data has no list of its events, so they are read off the calls that journal them: `kind.type` for each
 * `append`, and `kind` alone for `recordEdit`, whose three types have one shape.
 */
function venueEvents() {
  const files = ts.sys
    .readDirectory(leaf, [".ts"], ["**/*.test.ts"])
    .filter((file) => /\.append\(|recordEdit\(/.test(readFileSync(file, "utf8")));
  const program = ts.createProgram(files, { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  function textsOf(node) {
    const type = node && checker.getTypeAtLocation(node);
    return (type?.types ?? [type]).filter((each) => each?.isStringLiteral()).map(({ value }) => value);
  }
  const found = [];
  function visit(node) {
    ts.forEachChild(node, visit);
    if (!ts.isCallExpression(node)) return;
    const field = (name) => {
      const property = node.arguments.at(-1)?.properties?.find((each) => each.name?.text === name);
      return property?.initializer ?? property?.name;
    };
    if (node.expression.text === "recordEdit") found.push(...textsOf(field("kind")));
    const kind =
      node.expression.name?.text === "append" && /^.([\w-]+):/.exec(field("stream")?.getText())?.[1];
    if (kind) found.push(kind, ...textsOf(field("type")).map((type) => `${kind}.${type}`));
  }
  for (const file of files) visit(program.getSourceFile(file));
  return found;
}

/** Each table, kind of event and format of play that today's Felt can store, and this folder has none of. */
export function gapsIn(dataDir) {
  const values = (query) => rowsIn(dataDir, query).flatMap(Object.values);
  const tables = values(
    "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT LIKE 'sqlite%'",
  );
  const kind = "substr(stream, 1, instr(stream, ':') - 1)";
  const events = values(`SELECT DISTINCT ${kind}, ${kind} || '.' || type FROM journal`);
  const formats = values("SELECT payload ->> '$.settings.format.kind' FROM journal WHERE type = 'created'");
  const known = new Set([...EVENT_TYPES.map((type) => `tournament.${type}`), ...venueEvents()]);
  return [
    ...tables
      .filter((name) => values(`SELECT 1 FROM "${name}" LIMIT 1`).length === 0)
      .map((name) => `table ${name}`),
    ...[...known].filter((name) => !events.includes(name)).map((name) => `event ${name}`),
    ...FORMAT_KINDS.filter((name) => !formats.includes(name)).map((name) => `format ${name}`),
  ].sort();
}
