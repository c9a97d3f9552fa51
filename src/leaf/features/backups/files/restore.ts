import { existsSync, statSync } from "node:fs";
import { PlainError } from "#leaf/platform/plain-error.ts";
import {
  createPartial,
  removeDatabase,
  requireRoom,
  sweepPartials,
} from "#leaf/platform/storage/backup/disk.ts";
import { explainStorageError, tryClaimDataFolder } from "#leaf/platform/storage/data-folder.ts";
import { inTurn } from "../../imports/index.ts";
import { explainFolderError } from "./faults.ts";
import { checkHeader } from "./header.ts";
import { verifyFile, type Contents } from "./verify.ts";
import { copyIn, prepareStaged } from "./stage.ts";
import { swap, type Restoring, type Staged } from "./swap.ts";

async function holdingFolder<Result>(dataDir: string, work: () => Promise<Result>): Promise<Result> {
  let claim;
  try {
    claim = tryClaimDataFolder(dataDir);
  } catch (error) {
    throw explainStorageError(error, dataDir);
  }
  if (!claim)
    throw new PlainError(
      `Felt is running on ${dataDir}; stop it first, or restore from the console's Backups page.`,
    );
  try {
    return await work();
  } catch (error) {
    throw explainFolderError(error, dataDir);
  } finally {
    claim.release();
  }
}

/** Puts in place what the console has staged, once its venue has closed. */
export async function swapIn(staged: Staged, restoring: Restoring): Promise<void> {
  const { dataDir } = restoring;
  try {
    // An import from the command line may still have the database open.
    await inTurn(dataDir, () => holdingFolder(dataDir, () => swap(staged, restoring)));
  } finally {
    removeDatabase(staged.file);
  }
}

export async function restoreFrom(
  file: string,
  restoring: Restoring,
): Promise<Contents & { kept: string | null }> {
  const { dataDir } = restoring;
  checkHeader(file, file);
  // With no folder yet, a file that is refused should leave none.
  if (!existsSync(dataDir)) verifyFile(file);
  return holdingFolder(dataDir, async () => {
    sweepPartials(dataDir, 0);
    const { size } = statSync(file);
    // Nothing is being played, so the disk's reserve may be used.
    requireRoom(dataDir, size);
    const staged = createPartial(dataDir);
    try {
      await copyIn(file, staged);
      const contents = prepareStaged(staged, file);
      return { ...contents, kept: await swap({ file: staged, contents }, restoring) };
    } finally {
      removeDatabase(staged);
    }
  });
}
