const KEPT_MS = 60_000;

/** Hands a file to the browser's downloads, which mends any character that a file name may not have. */
export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
