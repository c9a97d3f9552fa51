import type { ImportCounts } from "#contract/history.ts";
import { api } from "#web/platform/index.ts";
import { ConfirmSheet, sheets, toast } from "#web/ui/index.ts";
import { countsInWords } from "./words.ts";

export function askToUndo(id: string, counts: ImportCounts, ondone: () => void): void {
  async function run(): Promise<void> {
    await api.call("POST /history-imports/{id}/undo", { id, isSlow: true });
    toast.success("The import is undone");
    ondone();
  }
  sheets.open(ConfirmSheet, {
    title: "Undo this import?",
    detail: `It brought: ${countsInWords(counts).toLowerCase()}. Its nights go, with their points and the copies of their files. Players, seasons and templates that have been used since stay.`,
    action: { label: "Undo the import", tone: "danger", run },
  });
}
