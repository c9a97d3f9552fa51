import { ApiError } from "#client/http.ts";
import { wait } from "#client/wait.ts";
import type { PlayerImportView } from "#contract/imports.ts";
import type { Choices } from "#domain/players/import/fields.ts";
import { SHEET_LIMITS } from "#domain/sheets/sheet.ts";
import { api } from "#web/platform/index.ts";

const POLL_MS = 400;

// Kept outside the page, so that a director who is called to the floor finds the import as it was left.
let file = $state.raw<File>();
let view = $state.raw<PlayerImportView>();
let problem = $state<string>();
let isReading = $state(false);
let asked = 0;

const isRunning = (): boolean => view?.progress.state === "waiting" || view?.progress.state === "importing";

function fail(error: unknown): void {
  problem = error instanceof Error ? error.message : String(error);
  if (error instanceof ApiError && error.problem.code === "import_not_found") view = undefined;
}

async function read(request: () => Promise<PlayerImportView>): Promise<void> {
  const turn = ++asked;
  [isReading, problem] = [true, undefined];
  try {
    const next = await request();
    if (turn === asked) view = next;
  } catch (error) {
    if (turn === asked) fail(error);
  }
  if (turn === asked) isReading = false;
}

async function follow(id: string): Promise<void> {
  while (view?.id === id && isRunning()) {
    await wait(POLL_MS);
    try {
      const progress = await api.call("GET /player-imports/{id}/progress", { id });
      const report =
        progress.state === "done" ? await api.call("GET /player-imports/{id}", { id }) : undefined;
      if (view?.id === id) view = report ?? { ...view, progress };
    } catch (error) {
      // The import goes on without this device, so a lost link is waited out.
      if (error instanceof ApiError && error.problem.code === "unreachable") continue;
      fail(error);
      view = undefined;
    }
  }
}

export const playerImport = {
  get fileName() {
    return file?.name ?? "";
  },
  get view() {
    return view;
  },
  get problem() {
    return problem;
  },
  get isReading() {
    return isReading;
  },
  get isRunning() {
    return isRunning();
  },

  reset(): void {
    asked += 1;
    [file, view, problem, isReading] = [undefined, undefined, undefined, false];
  },

  async upload(chosen: File): Promise<void> {
    playerImport.reset();
    file = chosen;
    if (chosen.size === 0) problem = "The file is empty; check that it was saved.";
    else if (chosen.size > SHEET_LIMITS.fileBytes)
      problem = `The file is larger than the limit of ${SHEET_LIMITS.fileBytes / 2 ** 20} MB; split it.`;
    else await read(() => api.call("POST /player-imports", { file: chosen }));
  },

  choose: (id: string, body: Choices): Promise<void> =>
    read(() => api.call("POST /player-imports/{id}/preview", { id, body, isSlow: true })),

  async apply(shown: PlayerImportView): Promise<void> {
    problem = undefined;
    try {
      const { id } = shown;
      // Even if it is already done, the report is still to be fetched.
      view = {
        ...shown,
        progress: { ...(await api.call("POST /player-imports/{id}/apply", { id })), state: "waiting" },
      };
      void follow(id);
    } catch (error) {
      fail(error);
    }
  },

  stop: (id: string): Promise<unknown> => api.call("POST /player-imports/{id}/stop", { id, isSlow: true }),
};
