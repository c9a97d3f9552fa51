<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import type { ReportName } from "#domain/exports/reports.ts";
  import { Button, sheets } from "#web/ui/index.ts";
  import ExportSheet from "./ExportSheet.svelte";
  import type { Subject } from "./subjects.ts";

  let { first, isQuiet, ...subject }: Subject & { first?: ReportName; isQuiet?: boolean } = $props();
</script>

<Button
  kind={isQuiet ? "ghost" : "plain"}
  icon={Printer}
  label="Print or export"
  wideText={isQuiet ? undefined : "Print or export"}
  onclick={() => sheets.open(ExportSheet, { subject: { ...subject }, first })}
/>
