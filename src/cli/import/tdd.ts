import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { historyChoicesSchema, type HistoryPreview } from "#contract/history.ts";
import { CODE_PAGES, IMPORT_LIMITS, isImportable, megabytes } from "#domain/history/limits.ts";
import { currencyOf } from "#domain/money/currency.ts";
import { figure } from "#domain/sheets/sheet.ts";
import { counted } from "#domain/words.ts";
import {
  jobs,
  openHouse,
  planImport,
  writeImport,
  type Given,
  type Reading,
} from "#leaf/features/history-imports/index.ts";
import { createPlayers } from "#leaf/features/players/index.ts";
import { readVenue } from "#leaf/features/venue/index.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { dataDirOf } from "../environment.ts";
import { importOptions, readInput } from "./input.ts";
import { rehearsingOn, writingTo } from "./venue.ts";

async function pathsIn(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const names = await readdir(path, { recursive: true });
  const paths = names
    .filter(isImportable)
    .sort()
    .map((name) => join(path, name));
  const isFile = await Promise.all(
    paths.map(async (each) => (await stat(each).catch(() => undefined))?.isFile()),
  );
  return paths.filter((_, index) => isFile[index]);
}

/** A path that cannot be opened fails like any other file, and the rest still go in. */
async function gather(given: string[]): Promise<{ files: Given[]; unopened: Reading[] }> {
  const paths = [...new Set((await Promise.all(given.map(pathsIn))).flat())];
  if (paths.length === 0) throw new PlainError(`There are no saves in ${given.join(" or ")}.`);
  const [files, unopened]: [Given[], Reading[]] = [[], []];
  let total = 0;
  for (const name of paths) {
    try {
      const bytes = await readInput(name, IMPORT_LIMITS.fileBytes);
      files.push({ name, bytes });
      total += bytes.length;
    } catch (error) {
      if (!(error instanceof PlainError)) throw error;
      unopened.push({
        kind: "failed",
        name,
        problem: error.message,
        warnings: [],
        digest: "",
        packed: new Uint8Array(),
      });
    }
    if (paths.length > IMPORT_LIMITS.files || total > IMPORT_LIMITS.totalBytes)
      throw new PlainError(
        `One import holds at most ${figure(IMPORT_LIMITS.files)} files and ${megabytes(IMPORT_LIMITS.totalBytes)}; name fewer at a time.`,
      );
  }
  return { files, unopened };
}

function summaryOf({ counts }: HistoryPreview, isDryRun: boolean): string {
  const { nights, newPlayers, seasons, templates, unchanged, failed } = counts;
  const brought = [
    counted(nights, "night"),
    counted(newPlayers, "new player"),
    counted(seasons, "season"),
    counted(templates, "template"),
  ];
  return `${isDryRun ? "To import" : "Imported"}: ${brought.join(", ")}. Unchanged: ${unchanged}. Failed: ${failed}.${isDryRun ? " This was a dry run, so nothing was changed." : ""}`;
}

/** File names and saves are other people's text, which must not steer a terminal. */
const harmless = (text: string): string => text.replace(/\p{Cc}/gu, " ");

export async function importTddCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: {
      ...importOptions,
      currency: { type: "string" },
      best: { type: "string" },
      "code-page": { type: "string" },
    },
    allowPositionals: true,
  });
  const { "dry-run": isDryRun = false, json, currency: code, best, "code-page": codePage } = values;
  if (positionals.length === 0)
    throw new PlainError("Name the saves, their folder or a ZIP, as in felt import tdd PATH.");
  const total = best === undefined ? undefined : { method: "best", count: Number(best) };
  const { data: choices } = historyChoicesSchema.safeParse({ currency: code, codePage, total });
  if (!choices)
    throw new PlainError(
      `--currency takes a code such as EUR, --best a number of nights, and --code-page one of ${CODE_PAGES.join(", ")}.`,
    );

  const { files, unopened } = await gather(positionals);
  const run = async (platform: Platform, pauseMs = 0): Promise<HistoryPreview> => {
    const { timeZone, locale, currency: usual } = readVenue(platform);
    const currency = choices.currency === undefined ? usual : currencyOf(choices.currency);
    const readings = [
      ...(await jobs.readHistory(files, { currency, timeZone, locale, codePage: choices.codePage })),
      ...unopened,
    ];
    const house = openHouse(platform, createPlayers(platform));
    const planList = jobs.planPlayerList;
    const plan = await planImport(house, { readings, choices, currency, planList });
    if (!isDryRun) await writeImport(house, plan, planList, { author: null, pauseMs });
    return plan.preview;
  };
  const preview = await (isDryRun ? rehearsingOn : writingTo)(dataDirOf(process.env), run);

  const { items } = preview;
  const lines = (isTournament: boolean): object[] =>
    items
      .filter(({ kind }) => (kind === "tournament") === isTournament)
      .map(({ file, id, status, warnings, kind, summary }) =>
        isTournament ? { file, id, status, warnings } : { file, kind, status, summary, warnings },
      );
  if (json) console.log(JSON.stringify({ tournaments: lines(true), others: lines(false) }));

  const [first] = items;
  if (items.every(({ status }) => status === "failed") && first) {
    const others = items.length > 1 ? `None of the ${items.length} files could be read. ` : "";
    throw new PlainError(harmless(`${others}${first.file}: ${first.warnings.join(" ")}`));
  }
  if (json) return;
  for (const { file, warnings } of items)
    for (const warning of warnings) console.error(harmless(`${file}: ${warning}`));
  console.log(summaryOf(preview, isDryRun));
}
