import type { ImportProgress } from "#contract/imports.ts";
import type { Choices } from "#domain/players/import/fields.ts";
import { Refusal, refuse } from "#domain/refusal.ts";
import type { Machine } from "#leaf/platform/machine.ts";
import type { Preview } from "./plan-job.ts";

export interface Upload {
  id: string;
  file: Uint8Array;
  choices: Choices;
  preview: Preview;
  progress: ImportProgress;
  /** Set while it waits or writes. */
  run?: { abort: AbortController; ended: Promise<void> };
}

export interface Uploads {
  add: (upload: Omit<Upload, "id">) => Upload;
  get: (id: string) => Upload;
  all: () => Upload[];
  forgetOld: () => void;
}

const MAX_UPLOADS = 4;
const KEPT_MS = 60 * 60_000;

/** In memory only, so that a list of people never lies about on the disk. */
export function createUploads(machine: Machine): Uploads {
  /** The least recently used first. */
  const held = new Map<string, { upload: Upload; usedAtMs: number }>();
  const all = (): Upload[] => [...held.values()].map(({ upload }) => upload);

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
    all,
    forgetOld,
    add(upload) {
      if (held.size >= MAX_UPLOADS) {
        const idle =
          all().find(({ run }) => !run) ??
          refuse("too_many_imports", `${MAX_UPLOADS} imports are under way. Wait for one to end.`);
        held.delete(idle.id);
      }
      return use({ ...upload, id: machine.newId() });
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
  };
}
