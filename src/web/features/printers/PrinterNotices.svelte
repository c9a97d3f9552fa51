<script lang="ts">
  import PrinterX from "@lucide/svelte/icons/printer-x";
  import { counted } from "#domain/words.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { printers, tell } from "./printers.svelte.ts";

  const failed = $derived(printers.data?.filter(({ unprinted }) => unprinted.length > 0) ?? []);
</script>

{#each failed as printer (printer.id)}
  <div class="failure">
    <Notice
      tone="warning"
      icon={PrinterX}
      title="{printer.name} did not print {counted(printer.unprinted.length, 'receipt')}"
    >
      {printer.lastResult?.error ?? ""} Every receipt is saved.
      {#snippet actions()}
        <Button onclick={() => tell("retry", printer)}>Retry</Button>
        <Button kind="ghost" onclick={() => tell("dismiss", printer)}>Dismiss</Button>
      {/snippet}
    </Notice>
  </div>
{/each}

<style>
  /* Above a page it keeps its own distance; a stack does that for it. */
  :global(:not(.stack)) > .failure {
    margin-bottom: var(--s3);
  }
</style>
