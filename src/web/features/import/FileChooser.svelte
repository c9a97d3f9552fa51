<script lang="ts">
  import FileSpreadsheet from "@lucide/svelte/icons/file-spreadsheet";
  import Upload from "@lucide/svelte/icons/upload";
  import { SHEET_LIMITS } from "#domain/sheets/sheet.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, DropZone, Empty } from "#web/ui/index.ts";
  import { playerImport } from "./player-import.svelte.ts";

  let input: HTMLInputElement;
  const { isReading, fileName } = $derived(playerImport);

  function take(files: FileList | null | undefined): void {
    if (files?.[0]) void playerImport.upload(files[0]);
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  }
</script>

<DropZone ondrop={({ files }) => take(files)}>
  <input bind:this={input} type="file" hidden onchange={() => take(input.files)} />
  <Empty
    icon={FileSpreadsheet}
    title={isReading ? `Reading ${fileName}` : "Bring your players from a spreadsheet"}
    detail="An Excel (.xlsx), CSV or TSV file with a row for each player. Only the name is needed."
  >
    <Button kind="primary" icon={Upload} isBusy={isReading} onclick={() => input.click()}>
      Choose a file
    </Button>
    <span class="muted small wide-only">or drop it here</span>
  </Empty>
</DropZone>
<p class="muted small">
  You see a preview before anything is saved. Players who are already in the directory are not added again,
  and nothing is overwritten. A file may hold {formatNumber(SHEET_LIMITS.rows)} rows and {SHEET_LIMITS.fileBytes /
    2 ** 20} MB.
</p>
