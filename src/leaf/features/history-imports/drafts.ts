import { dirname } from "node:path";
import { historyChoicesSchema, type HistoryChoices, type HistoryDraft } from "#contract/history.ts";
import { IMPORT_LIMITS, megabytes } from "#domain/history/limits.ts";
import { sumOf } from "#domain/lists.ts";
import { currencyOf } from "#domain/money/currency.ts";
import { Refusal, refuse } from "#domain/refusal.ts";
import { figure } from "#domain/sheets/sheet.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Author } from "#leaf/platform/journal/change.ts";
import { createWorkers, type Threads } from "#leaf/platform/workers.ts";
import { createUploads, explainStop, inTurn, PAUSE_MS, type Running } from "../imports/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import type { House } from "./house.ts";
import { planImport, type Plan } from "./plan/index.ts";
import type { PlanList } from "./plan/others.ts";
import type { Reading, ReadOptions } from "./read/reading.ts";
import type { Given } from "./read/unpack.ts";
import { writeImport } from "./write/index.ts";

/** Each may hold a quarter of a gigabyte. */
const MAX_DRAFTS = 2;

interface Draft extends Omit<HistoryDraft, "files">, Running {
  files: Given[];
  choices: HistoryChoices;
  /** Reading is the slow part, and most choices do not need it done again. */
  read?: { with: string; readings: Promise<Reading[]> };
}

const viewOf = ({ id, files, progress, preview, importId }: Draft): HistoryDraft => ({
  id,
  files: files.length,
  progress,
  preview,
  importId,
});

/** The wizard's side of an import: files wait in memory, and are read in a worker. */
export function createDrafts(
  house: House,
  venue: VenueProfile,
  threads: Threads,
): { addRoutes: (router: Router) => void; forget: () => void; close: () => Promise<void> } {
  const drafts = createUploads<Draft>(house.machine, house.hosted ? 1 : MAX_DRAFTS);
  const totalBytes = house.hosted?.limits.fileBytes ?? IMPORT_LIMITS.totalBytes;
  const workers = createWorkers(threads);
  const planList: PlanList = (file, known) =>
    workers.run("planPlayerList", [file, known]) as ReturnType<PlanList>;

  async function plan(draft: Draft, choices: HistoryChoices): Promise<Plan> {
    const { timeZone, locale, currency: usual } = venue.get();
    const currency = choices.currency === undefined ? usual : currencyOf(choices.currency);
    const options: ReadOptions = { currency, timeZone, locale, codePage: choices.codePage };
    const key = JSON.stringify(options);
    if (draft.read?.with !== key)
      draft.read = {
        with: key,
        readings: workers.run("readHistory", [draft.files, options]) as Promise<Reading[]>,
      };
    const readings = await draft.read.readings.catch((error: unknown) => {
      draft.read = undefined;
      throw error;
    });
    return planImport(house, { readings, choices, currency, planList });
  }

  async function run(draft: Draft, author: Author | null, signal: AbortSignal): Promise<void> {
    const report = (change: Partial<Draft["progress"]>): void =>
      void (draft.progress = { ...draft.progress, ...change });
    report({ state: "waiting", written: 0, problem: null });
    async function write(): Promise<void> {
      const planned = await plan(draft, draft.choices);
      await writeImport(house, planned, planList, {
        ...{ author, signal, pauseMs: PAUSE_MS },
        onBegun: (importId) => (draft.importId = importId),
        onProgress: (written, toWrite) => report({ state: "importing", written, toWrite }),
      });
      draft.preview = planned.preview;
    }
    try {
      await inTurn(dirname(house.db.$client.name), write, signal);
      report({ state: "done", toWrite: draft.progress.written });
      Object.assign(draft, {
        files: draft.files.map(({ name }) => ({ name, bytes: new Uint8Array() })),
        read: undefined,
      });
    } catch (error) {
      report({
        state: "stopped",
        problem: signal.aborted
          ? null
          : error instanceof Refusal
            ? error.message
            : explainStop(error, house.onError),
      });
    }
    draft.run = undefined;
  }

  function unstarted(id: string): Draft {
    const draft = drafts.get(id);
    return draft.run || draft.progress.state === "done"
      ? refuse("import_under_way", "This import has begun. Start another.")
      : draft;
  }

  return {
    // None of these is a command: a saved reply would keep people's names, and a repeat is harmless as it is.
    addRoutes(router) {
      router.answer("POST /history-drafts", () => {
        const progress = { state: "preview", written: 0, toWrite: 0, problem: null } as const;
        return viewOf(
          drafts.add({
            files: [],
            choices: historyChoicesSchema.parse({}),
            progress,
            preview: null,
            importId: null,
          }),
        );
      });
      router.answer("POST /history-drafts/{id}/files", ({ params, query: { name }, file }) => {
        const draft = unstarted(params.id);
        const others = draft.files.filter((each) => each.name !== name || !file.equals(each.bytes));
        if (
          others.length >= IMPORT_LIMITS.files ||
          sumOf(others, ({ bytes }) => bytes.length) + file.length > totalBytes
        )
          refuse(
            "import_too_large",
            `One import holds at most ${figure(IMPORT_LIMITS.files)} files and ${megabytes(totalBytes)}. Import the rest afterwards.`,
          );
        // A copy of its own: a small body shares its memory with other requests', and all of that would go to the worker.
        Object.assign(draft, { files: [...others, { name, bytes: new Uint8Array(file) }], read: undefined });
        return { files: draft.files.length };
      });
      router.answer("POST /history-drafts/{id}/preview", async ({ params, body }) => {
        const { preview } = await plan(unstarted(params.id), body);
        return viewOf(Object.assign(unstarted(params.id), { preview, choices: body }));
      });
      router.answer("POST /history-drafts/{id}/apply", ({ params, actor }) => {
        const draft = drafts.get(params.id);
        if (!draft.run && draft.progress.state !== "done") {
          const abort = new AbortController();
          draft.run = { abort, ended: run(draft, actor, abort.signal) };
        }
        return draft.progress;
      });
      router.answer("GET /history-drafts/{id}/progress", ({ params }) => drafts.get(params.id).progress);
      router.answer("GET /history-drafts/{id}", ({ params }) => viewOf(drafts.get(params.id)));
    },
    forget: drafts.forget,
    async close() {
      await Promise.all([drafts.close(), workers.close()]);
    },
  };
}
