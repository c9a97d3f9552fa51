import type { ProfileExport } from "#contract/core/privacy.ts";
import { saveFile } from "#web/ui/files/save.ts";

export function saveExport(data: ProfileExport): void {
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  saveFile(file, `felt-profile-${data.at.slice(0, 10)}.json`);
}
