import { ApiError } from "#client/http.ts";
import { wait } from "#client/wait.ts";
import { historyChoicesSchema, type HistoryChoices, type HistoryDraft } from "#contract/history.ts";
import { IMPORT_LIMITS, megabytes } from "#domain/history/limits.ts";
import { api } from "#web/platform/index.ts";
import type { Chosen } from "./files.ts";

const POLL_MS = 300;
const TYPING_MS = 400;

// Kept outside the page, so that a director who is called to the floor finds the import as it was left.
let draft = $state.raw<HistoryDraft>();
let choices = $state(historyChoicesSchema.parse({}));
let sending = $state.raw<{ sent: number; total: number }>();
/** The files that never reached Felt, and why. */
let unsent = $state.raw<string[]>([]);
let problem = $state<string>();
let isStale = $state(false);
let asked = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

const isRunning = (): boolean => draft?.progress.state === "waiting" || draft?.progress.state === "importing";
const isUnreachable = (error: unknown): boolean =>
  error instanceof ApiError && error.problem.code === "unreachable";

function fail(error: unknown): void {
  const [field] = error instanceof ApiError ? (error.problem.errors ?? []) : [];
  problem = field?.message ?? (error instanceof Error ? error.message : String(error));
  if (error instanceof ApiError && error.problem.code === "import_not_found") draft = undefined;
}

async function preview(id: string): Promise<void> {
  const turn = ++asked;
  try {
    const next = await api.call("POST /history-drafts/{id}/preview", {
      id,
      body: $state.snapshot(choices),
      isSlow: true,
    });
    if (turn === asked) [draft, problem, isStale] = [next, undefined, false];
  } catch (error) {
    if (turn === asked) fail(error);
  }
}

async function send(id: string, { name, file }: Chosen): Promise<void> {
  const skip = (why: string): void => void (unsent = [...unsent, `${name}: ${why}`]);
  if (file.size === 0) skip("It is empty.");
  else if (file.size > IMPORT_LIMITS.fileBytes)
    skip(`It is larger than the limit of ${megabytes(IMPORT_LIMITS.fileBytes)}.`);
  else await api.call("POST /history-drafts/{id}/files", { id, file, query: { name: name.slice(-400) } });
}

async function follow(id: string): Promise<void> {
  while (draft?.id === id && isRunning()) {
    await wait(POLL_MS);
    try {
      const progress = await api.call("GET /history-drafts/{id}/progress", { id });
      const report =
        progress.state === "done" ? await api.call("GET /history-drafts/{id}", { id }) : undefined;
      if (draft?.id === id) draft = report ?? { ...draft, progress };
    } catch (error) {
      // The import goes on without this device, so a lost link is waited out.
      if (isUnreachable(error)) continue;
      fail(error);
      draft = undefined;
    }
  }
}

export const wizard = {
  get state() {
    return { draft, choices, sending, unsent, problem, isStale, isRunning: isRunning() };
  },

  reset(): void {
    asked += 1;
    clearTimeout(timer);
    [draft, sending, unsent, problem, isStale] = [undefined, undefined, [], undefined, false];
    choices = historyChoicesSchema.parse({});
  },

  async upload(files: Chosen[]): Promise<void> {
    if (sending) return;
    wizard.reset();
    if (files.length === 0) {
      problem = "There are no saves there. They end in .tdt.";
      return;
    }
    sending = { sent: 0, total: files.length };
    try {
      const { id } = await api.call("POST /history-drafts");
      for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name))) {
        await send(id, file);
        sending = { sent: sending.sent + 1, total: files.length };
      }
      await preview(id);
    } catch (error) {
      fail(error);
    }
    sending = undefined;
  },

  /** The preview follows once the typing stops, and nothing can be imported until it has. */
  choose(change: (choices: HistoryChoices) => unknown): void {
    const id = draft?.id;
    change(choices);
    asked += 1;
    isStale = true;
    clearTimeout(timer);
    if (id) timer = setTimeout(() => void preview(id), TYPING_MS);
  },

  async apply(shown: HistoryDraft): Promise<void> {
    const progress = await api.call("POST /history-drafts/{id}/apply", { id: shown.id });
    // Even if it is already done, the report is still to be fetched.
    draft = { ...shown, progress: { ...progress, state: "waiting" } };
    void follow(shown.id);
  },
};
