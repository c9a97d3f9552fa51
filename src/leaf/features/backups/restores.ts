import { rm } from "node:fs/promises";
import type { BackupProgress } from "#contract/backups.ts";
import type { RestorePreview, RestoreView } from "#contract/restores.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { megabytes, partialIn, requireRoom, sweepPartials } from "#leaf/platform/storage/backup/disk.ts";
import type { BackupFile } from "#leaf/platform/storage/backup/names.ts";
import type { Scope } from "./dependencies.ts";
import { explainFolderError, Stopped } from "./files/faults.ts";
import { lostBy } from "./files/holdings.ts";
import { percentOf, runJob, type Checked } from "./jobs.ts";
import { writePieces, type Store } from "./stores/store.ts";

const KEPT_MS = 60 * 60_000;
const MAX_DOUBTS = 20;
/** Time for the reply to leave before its connection is closed. */
const REOPEN_AFTER_MS = 200;

/** A backup on its way in. It lives in memory and in one file, which nothing reads until it is applied. */
interface Draft {
  id: string;
  file: string;
  dropped: AbortController;
  expiresMs: number;
  progress: BackupProgress | null;
  fault?: string;
  checked?: Checked;
  isApplying?: boolean;
}

export interface Restores {
  /** Each of these two takes the place of the draft before it, and gives the new one's id. */
  fetch: (backup: BackupFile, storeOf: (signal: AbortSignal) => Store) => string;
  receive: (pieces: AsyncIterable<Buffer>) => Promise<string>;
  view: (id: string) => RestoreView;
  drop: (id: string) => void;
  /** Whichever there is, unless it is being applied. */
  dropAny: () => void;
  apply: (change: Change, id: string) => void;
  /** Drops a draft that was forgotten. */
  look: () => void;
}

export function createRestores(scope: Scope): Restores {
  const { db, dataDir, machine, time, venue, closing, hosted } = scope;
  let current: Draft | undefined;
  sweepPartials(dataDir, 0);
  closing.addEventListener("abort", () => current?.isApplying || discard());

  const get = (id: string): Draft => (current?.id === id ? current : refuseMissing("restore"));
  const removeFile = ({ file }: Draft): Promise<void> => rm(file, { force: true }).catch(scope.onError);

  function discard(): void {
    if (current?.isApplying)
      refuse("restore_under_way", "A backup is being restored. Wait until it is done.");
    current?.dropped.abort();
    // One that is still being written or checked removes its own file.
    if (current?.checked) scope.track(removeFile(current));
    current = undefined;
  }

  function begin(): Draft {
    discard();
    const dropped = new AbortController();
    if (closing.aborted) dropped.abort();
    const progress = { step: "copying", percent: 0 } as const;
    return (current = {
      id: machine.newId(),
      file: partialIn(dataDir),
      dropped,
      expiresMs: Infinity,
      progress,
    });
  }

  async function take(draft: Draft, pieces: AsyncIterable<Buffer>, bytes = 0): Promise<void> {
    try {
      requireRoom(dataDir, bytes, dataDir);
      await writePieces(draft.file, pieces, (written) => {
        if (draft.dropped.signal.aborted) throw new Stopped();
        if (hosted && written > hosted.limits.dataBytes)
          throw new PlainError(`A hosted venue holds at most ${megabytes(hosted.limits.dataBytes)}.`);
        requireRoom(dataDir, 0, dataDir);
        draft.progress = { step: "copying", percent: bytes && percentOf(written, bytes) };
      });
    } catch (error) {
      await removeFile(draft);
      throw explainFolderError(error, dataDir);
    }
  }

  async function check(draft: Draft, taken?: Promise<void>): Promise<void> {
    const { signal } = draft.dropped;
    try {
      await taken;
      const checked = await runJob(
        scope.threads,
        "checkBackup",
        { staged: draft.file, isHosted: hosted !== null },
        signal,
        (now) => (draft.progress = now),
      );
      if (signal.aborted) throw new Stopped();
      draft.checked = checked;
    } catch (error) {
      await removeFile(draft);
      draft.fault = scope.sentenceFor(error);
    }
    [draft.progress, draft.expiresMs] = [null, time.nowMs() + KEPT_MS];
  }

  function previewOf({ manifest, holdings, tournaments, doubts, venue: theirs }: Checked): RestorePreview {
    const { players, underWay, admins } = holdings;
    return {
      ...{ players, tournaments, underWay, admins },
      venueName: theirs.name,
      isThisVenue: theirs.id === venue.get().id,
      madeAt: manifest && instant(manifest.atMs),
      version: manifest?.version ?? null,
      doubts: doubts.slice(0, MAX_DOUBTS),
      lost: lostBy(db.$client, holdings),
    };
  }

  return {
    fetch({ name, bytes }, storeOf) {
      const draft = begin();
      scope.track(check(draft, take(draft, storeOf(draft.dropped.signal).read(name, 0, bytes), bytes)));
      return draft.id;
    },
    async receive(pieces) {
      const draft = begin();
      await take(draft, pieces);
      scope.track(check(draft));
      return draft.id;
    },
    view(id) {
      const { progress, fault = null, checked, isApplying } = get(id);
      const status = isApplying ? "applying" : checked ? "ready" : fault ? "refused" : "checking";
      return { id, status, progress, fault, preview: checked ? previewOf(checked) : null };
    },
    drop(id) {
      get(id);
      discard();
    },
    dropAny() {
      if (!current?.isApplying) discard();
    },
    apply(change, id) {
      const draft = get(id);
      const { reopen = refuse("cannot_restore", "This Felt cannot restore: the demo keeps no data.") } =
        scope;
      if (draft.isApplying) return;
      const contents =
        draft.checked ??
        refuse(
          "restore_not_ready",
          draft.fault ?? "The backup is still being checked. Try again in a moment.",
        );
      change.append({
        stream: `venue:${venue.get().id}`,
        type: "restoreBegun",
        payload: { name: venue.get().name },
      });
      draft.isApplying = true;
      change.onRollback(() => (draft.isApplying = false));
      const author = change.author && {
        operatorId: change.author.operatorId,
        deviceId: change.author.deviceId,
      };
      change.afterCommit(() =>
        setTimeout(reopen, REOPEN_AFTER_MS, { id, file: draft.file, contents, author }),
      );
    },
    look() {
      if (current && !current.isApplying && current.expiresMs < time.nowMs()) discard();
    },
  };
}
