import { dirname } from "node:path";
import type { ImportProgress, PlayerImportView } from "#contract/imports.ts";
import { hasNameColumn, type Choices } from "#domain/players/import/fields.ts";
import { refuse } from "#domain/refusal.ts";
import { refuseFile } from "#domain/sheets/sheet.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Author } from "#leaf/platform/journal/change.ts";
import { createWorkers, type Threads } from "#leaf/platform/workers.ts";
import type { Players } from "../players/index.ts";
import { knownPlayers } from "./known.ts";
import type { PackedPlan, planPlayerImport, Preview } from "./plan-job.ts";
import { inTurn } from "./turn.ts";
import { createUploads, explainStop, PAUSE_MS, type Running } from "./uploads.ts";
import { importPlayers } from "./write.ts";

export interface Imports {
  addRoutes: (router: Router) => void;
  /** Drops the files that wait in memory. */
  forget: () => void;
  close: () => Promise<void>;
}

const MAX_UPLOADS = 4;

interface Upload extends Running {
  file: Uint8Array;
  choices: Choices;
  preview: Preview;
  progress: ImportProgress;
}

const viewOf = ({ id, preview, progress }: Upload): PlayerImportView => ({ id, ...preview, progress });

export function createImports(platform: Platform, players: Players, threads: Threads): Imports {
  const { db, machine, onError } = platform;
  const uploads = createUploads<Upload>(machine, platform.hosted ? 1 : MAX_UPLOADS);
  // A queue of its own, so that a deal never waits behind a spreadsheet.
  const workers = createWorkers(threads);

  async function plan(file: Uint8Array, choices: Choices, known: string[]): Promise<PackedPlan> {
    const result = (await workers.run("planPlayerImport", [file, choices, known])) as Awaited<
      ReturnType<typeof planPlayerImport>
    >;
    return "unreadable" in result ? refuseFile(result.unreadable) : result;
  }

  async function previewed(file: Uint8Array, choices: Choices): Promise<Omit<Upload, "id">> {
    const { preview, steps } = await plan(file, choices, (await knownPlayers(db)).pages);
    return {
      file,
      choices,
      preview,
      progress: { state: "preview", written: 0, toWrite: steps.length, problem: null },
    };
  }

  async function run(upload: Upload, author: Author | null, signal: AbortSignal): Promise<void> {
    const report = (change: Partial<ImportProgress>): void =>
      void (upload.progress = { ...upload.progress, ...change });
    report({ state: "waiting", written: 0, problem: null });
    try {
      const write = (): ReturnType<typeof importPlayers> =>
        importPlayers(platform, players, {
          author,
          signal,
          pauseMs: PAUSE_MS,
          plan: (known) => plan(upload.file, upload.choices, known),
          onProgress: (written, toWrite) => report({ state: "importing", written, toWrite }),
        });
      upload.preview = await inTurn(dirname(db.$client.name), write, signal);
      report({ state: "done", toWrite: upload.progress.written });
    } catch (error) {
      report({ state: "stopped", problem: signal.aborted ? null : explainStop(error, onError) });
    }
    upload.run = undefined;
  }

  function unstarted(id: string): Upload {
    const upload = uploads.get(id);
    return upload.run ? refuse("import_under_way", "This import is under way. Stop it first.") : upload;
  }

  return {
    // None of these is a command: a saved reply would keep people's details, and a repeat is harmless as it is.
    addRoutes(router) {
      router.answer("POST /player-imports", async ({ file }) =>
        viewOf(uploads.add(await previewed(file, {}))),
      );
      router.answer("GET /player-imports/{id}", ({ params }) => viewOf(uploads.get(params.id)));
      router.answer("GET /player-imports/{id}/progress", ({ params }) => uploads.get(params.id).progress);

      router.answer("POST /player-imports/{id}/preview", async ({ params, body }) => {
        const fresh = await previewed(unstarted(params.id).file, body);
        return viewOf(Object.assign(unstarted(params.id), fresh));
      });

      router.answer("POST /player-imports/{id}/apply", ({ params, actor }) => {
        const upload = uploads.get(params.id);
        if (!hasNameColumn(upload.preview))
          refuse("no_name_column", "Choose the column that holds the names.");
        if (!upload.run && upload.progress.state !== "done") {
          const abort = new AbortController();
          upload.run = { abort, ended: run(upload, actor, abort.signal) };
        }
        return upload.progress;
      });

      router.answer("POST /player-imports/{id}/stop", async ({ params }) => {
        const upload = uploads.get(params.id);
        upload.run?.abort.abort();
        await upload.run?.ended;
        return upload.progress;
      });
    },

    forget: uploads.forget,
    async close() {
      await Promise.all([uploads.close(), workers.close()]);
    },
  };
}
