import { parseArgs } from "node:util";
import { choicesSchema, FIELDS, hasNameColumn } from "#domain/players/import/fields.ts";
import { figure, SHEET_LIMITS } from "#domain/sheets/sheet.ts";
import {
  importPlayers,
  knownPlayers,
  planReading,
  readPlayerFile,
  type Preview,
} from "#leaf/features/imports/index.ts";
import { createPlayers } from "#leaf/features/players/index.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { dataDirOf } from "../environment.ts";
import { importOptions, readInput } from "./input.ts";
import { readingFrom, writingTo } from "./venue.ts";

function summaryOf({ counts }: Preview, isDryRun: boolean): string {
  const { added, matched, repeated, rejected } = counts;
  const figures = [
    `${figure(added)} ${isDryRun ? "to add" : "added"}`,
    `${figure(matched)} already known`,
    ...(repeated > 0 ? [`${figure(repeated)} repeated in the file`] : []),
    `${figure(rejected)} rejected`,
  ];
  return `Players: ${figures.join(", ")}.${isDryRun ? " This was a dry run, so nothing was changed." : ""}`;
}

export async function importPlayersCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { ...importOptions, sheet: { type: "string" }, columns: { type: "string" } },
    allowPositionals: true,
  });
  const { "dry-run": isDryRun = false, json, sheet } = values;
  const [path] = positionals;
  if (path === undefined || positionals.length > 1)
    throw new PlainError("Name one file, as in felt import players FILE.");
  const choices = choicesSchema.safeParse({
    sheet,
    columns: values.columns?.split(",").map((field) => field.trim() || "ignore"),
  });
  if (!choices.success)
    throw new PlainError(
      `--columns takes one of these for each column, with one name, email and phone at most: ${FIELDS.join(", ")}.`,
    );

  const reading = await readPlayerFile(await readInput(path, SHEET_LIMITS.fileBytes), choices.data);
  if (!hasNameColumn(reading.layout))
    throw new PlainError(
      'No column holds the names; head one "Name", or say what each holds, as in --columns ignore,name,email.',
    );

  const dataDir = dataDirOf(process.env);
  const result = isDryRun
    ? planReading(reading, (await readingFrom(dataDir, knownPlayers))?.pages ?? []).preview
    : await writingTo(dataDir, (platform, pauseMs) =>
        importPlayers(platform, createPlayers(platform), {
          author: null,
          pauseMs,
          plan: (known) => planReading(reading, known),
        }),
      );

  for (const warning of result.warnings) console.error(warning);
  for (const { line, detail } of result.rows.rejected) console.error(`Line ${line}: ${detail}`);
  const { added, matched, repeated, rejected } = result.counts;
  // A repeat matches the player of an earlier row, so that the three counts cover every row.
  const counts = { added, matched: matched + repeated, rejected };
  console.log(json ? JSON.stringify(counts) : summaryOf(result, isDryRun));
}
