import { isImportable } from "#domain/history/limits.ts";

export interface Chosen {
  /** With its folders, since two of them may hold the same name. */
  name: string;
  file: File;
}

/** From a folder, only what can be imported. What was picked one by one is always tried. */
export function chosenOf(files: FileList | null): Chosen[] {
  return Array.from(files ?? [])
    .filter(({ webkitRelativePath }) => !webkitRelativePath || isImportable(webkitRelativePath))
    .map((file) => ({ name: file.webkitRelativePath || file.name, file }));
}

async function filesIn(entry: FileSystemEntry, isInFolder: boolean): Promise<Chosen[]> {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) {
    if (isInFolder && !isImportable(name)) return [];
    return [
      {
        name,
        file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      },
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Chosen[] = [];
  // A folder gives its entries a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return found;
    for (const each of some) found.push(...(await filesIn(each, true)));
  }
}

export async function droppedOf({ items, files }: DataTransfer): Promise<Chosen[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length === 0
    ? chosenOf(files)
    : (await Promise.all(entries.map((entry) => filesIn(entry, false)))).flat();
}
