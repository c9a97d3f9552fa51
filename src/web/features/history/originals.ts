import { saveFile } from "#web/features/exports/index.ts";
import { api } from "#web/platform/index.ts";

export async function saveOriginal(digest: string, path: string): Promise<void> {
  saveFile(await api.download("GET /history-files/{digest}", { digest }), path.replace(/^.*[\\/]/, ""));
}
