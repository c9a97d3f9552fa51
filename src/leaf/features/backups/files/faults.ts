import { errorCode, isDiskFull, PlainError } from "#leaf/platform/plain-error.ts";

/** Thrown through long work to end it. */
export class Stopped extends PlainError {
  constructor() {
    super("It was stopped before it was done.");
  }
}

/** Turns what the system says about writing to a folder into what its owner should do. */
export function explainFolderError(error: unknown, folder: string): unknown {
  const code = errorCode(error);
  if (isDiskFull(error)) return new PlainError(`The disk that holds ${folder} is full.`);
  if (code === "EFBIG")
    return new PlainError(`The disk that holds ${folder} takes no file of 4 GB or more; format it as exFAT.`);
  if (/^(ENOENT|ENOTDIR|EEXIST|ENAMETOOLONG|ELOOP)/.test(code))
    return new PlainError(`There is no folder ${folder}.`);
  if (/^(EACCES|EPERM|EROFS|SQLITE_(READONLY|CANTOPEN|PERM))/.test(code))
    return new PlainError(`Felt may not write to ${folder}.`);
  if (/^(EIO|ENODEV|ENXIO|ESTALE|EHOSTDOWN|ENOTCONN|SQLITE_IOERR)/.test(code))
    return new PlainError(`The disk that holds ${folder} has failed, or was pulled out.`);
  return error;
}
