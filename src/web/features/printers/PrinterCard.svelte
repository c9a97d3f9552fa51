<script lang="ts">
  import type { PrinterView } from "#contract/receipts.ts";
  import { counted } from "#domain/words.ts";
  import { can, formatDateTime } from "#web/platform/index.ts";
  import { Badge, Button, Card, sheets } from "#web/ui/index.ts";
  import { tell } from "./printers.svelte.ts";
  import PrinterSheet from "./PrinterSheet.svelte";

  let { printer }: { printer: PrinterView } = $props();
  const { name, host, port, paperWidthMm, printsEverySale, operatorName, waiting, lastResult, unprinted } =
    $derived(printer);
  const habit = $derived(
    printsEverySale
      ? `Prints every sale${printer.printsCopy ? " twice" : ""}${operatorName ? ` by ${operatorName}` : ""}`
      : `Prints on request${operatorName ? `, for ${operatorName}` : ""}`,
  );
</script>

<Card>
  <div class="row heading">
    <div class="grow">
      <h2>{name}</h2>
      <p class="muted small">{habit}</p>
      <p class="muted small">{host}, port {port} · {paperWidthMm} mm</p>
    </div>
    {#if waiting > 0}
      <Badge tone="info">{waiting} waiting</Badge>
    {:else if lastResult}
      <Badge tone={lastResult.error ? "danger" : "success"}>{lastResult.error ? "Failed" : "Working"}</Badge>
    {:else}
      <Badge>Not tried</Badge>
    {/if}
  </div>
  {#if lastResult}
    <div class="small" role="status">
      {#if lastResult.error}<p class="toned" data-tone="danger">{lastResult.error}</p>{/if}
      <p class="muted">
        {lastResult.receiptNumber ? `No. ${lastResult.receiptNumber}` : "Test print"} · {formatDateTime(
          lastResult.at,
        )}
      </p>
    </div>
  {/if}
  <div class="row wrap">
    {#if unprinted.length > 0}
      <Button kind="primary" onclick={() => tell("retry", printer)}>
        Retry {counted(unprinted.length, "receipt")}
      </Button>
      <Button onclick={() => tell("dismiss", printer)}>Dismiss</Button>
    {/if}
    <Button onclick={() => tell("test", printer)}>Test print</Button>
    {#if can("admin")}<Button label="Edit {name}" onclick={() => sheets.open(PrinterSheet, { printer })}>
        Edit
      </Button>{/if}
  </div>
</Card>

<style>
  .heading {
    align-items: start;
  }
  h2 {
    font-size: var(--text-l);
  }
</style>
