import { Refusal, refuse } from "#domain/refusal.ts";
import type { Machine } from "#leaf/platform/machine.ts";
import { isDiskFull } from "#leaf/platform/plain-error.ts";

/** Enough for a request to take all its turns of the event loop. */
export const PAUSE_MS = 2;
const KEPT_MS = 60 * 60_000;

export interface Running {
  id: string;
  /** Set while it waits or writes. */
  run?: { abort: AbortController; ended: Promise<void> };
}

export interface Uploads<Upload> {
  add: (upload: Omit<Upload, "id">) => Upload;
  get: (id: string) => Upload;
  /** Drops those that are not running. */
  forget: () => void;
  /** Stops those that are running. */
  close: () => Promise<unknown>;
}

export function explainStop(error: unknown, onError: (error: unknown) => void): string {
  if (isDiskFull(error)) return "The disk is full. Free some space, then import the rest.";
  onError(error);
  return "Something went wrong inside Felt.";
}

/** In memory only, so that a list of people never lies about on the disk. */
export function createUploads<Upload extends Running>(machine: Machine, most: number): Uploads<Upload> {
  /** The least recently used first. */
  const held = new Map<string, { upload: Upload; usedAtMs: number }>();
  const all = (): Upload[] => [...held.values()].map(({ upload }) => upload);
  const sweeper = setInterval(forgetOld, 60_000).unref();

  function use(upload: Upload): Upload {
    held.delete(upload.id);
    held.set(upload.id, { upload, usedAtMs: machine.monotonicMs() });
    return upload;
  }

  function forgetOld(): void {
    for (const [id, { upload, usedAtMs }] of held)
      if (!upload.run && machine.monotonicMs() - usedAtMs > KEPT_MS) held.delete(id);
  }

  return {
    add(upload) {
      if (held.size >= most) {
        const idle =
          all().find(({ run }) => !run) ??
          refuse("too_many_imports", `${most} imports are under way. Wait for one to end.`);
        held.delete(idle.id);
      }
      return use({ ...upload, id: machine.newId() } as Upload);
    },
    get(id) {
      forgetOld();
      const found = held.get(id);
      if (found) return use(found.upload);
      throw new Refusal(
        "missing",
        "import_not_found",
        "Felt no longer holds that file. Choose it again: nobody is added twice.",
      );
    },
    forget() {
      for (const { id, run } of all()) if (!run) held.delete(id);
    },
    close() {
      clearInterval(sweeper);
      const runs = all().flatMap((upload) => upload.run ?? []);
      for (const { abort } of runs) abort.abort();
      return Promise.all(runs.map(({ ended }) => ended));
    },
  };
}
