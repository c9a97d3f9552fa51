<script lang="ts">
  import FileSpreadsheet from "@lucide/svelte/icons/file-spreadsheet";
  import Upload from "@lucide/svelte/icons/upload";
  import { SHEET_LIMITS } from "#domain/sheets/sheet.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Empty } from "#web/ui/index.ts";
  import { playerImport } from "./player-import.svelte.ts";

  let input: HTMLInputElement;
  let isOver = $state(false);
  const { isReading, fileName } = $derived(playerImport);

  function take(files: FileList | null | undefined): void {
    if (files?.[0]) void playerImport.upload(files[0]);
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  }

  function drag(event: DragEvent): void {
    event.preventDefault();
    isOver = event.type === "dragover";
    if (event.type === "drop") take(event.dataTransfer?.files);
  }
</script>

<!-- The whole window takes the drop: a near miss would make the browser leave for the file. -->
<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<div class={["zone", { over: isOver }]} aria-live="polite">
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
</div>
<p class="muted small">
  You see a preview before anything is saved. Players who are already in the directory are not added again,
  and nothing is overwritten. A file may hold {formatNumber(SHEET_LIMITS.rows)} rows and {SHEET_LIMITS.fileBytes /
    2 ** 20} MB.
</p>

<style>
  .zone {
    padding: var(--s5) 0;
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-l);
    background: var(--panel);
    transition:
      border-color var(--quick),
      background var(--quick);
  }
  .over {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, var(--panel));
  }
</style>
