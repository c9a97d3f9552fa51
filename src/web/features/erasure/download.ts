import { saveFile } from "#web/features/exports/index.ts";
import { api } from "#web/platform/index.ts";

export async function downloadData(id: string): Promise<void> {
  const data = await api.call("GET /players/{id}/export", { id, isSlow: true });
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  saveFile(file, `felt-player-data-${data.at.slice(0, 10)}.json`);
}
