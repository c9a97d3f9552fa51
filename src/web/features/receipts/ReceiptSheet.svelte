<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import { onMount, tick } from "svelte";
  import type { PrinterView } from "#contract/receipts.ts";
  import { PrinterNotices, printers } from "#web/features/printers/index.ts";
  import { api, can, resource, session } from "#web/platform/index.ts";
  import { Button, Loaded, SelectField, Sheet, toast } from "#web/ui/index.ts";
  import ReceiptPaper from "./ReceiptPaper.svelte";

  let { number }: { number: string } = $props();
  const receipt = resource(() => api.call("GET /receipts/{number}", { number }));
  onMount(printers.reload);

  /** As the last print from this sheet came out. Some browsers read the page only after `print` has returned. */
  let printedAsCopy = $state<boolean>();
  const isCopy = $derived(printedAsCopy ?? (receipt.data?.wasPrinted === true || !can("cashier")));

  let chosenId = $state<string>();
  const all = $derived(printers.data ?? []);
  const printer = $derived(
    all.find(({ id }) => id === chosenId) ??
      all.find(({ operatorId }) => operatorId === session.operator?.id) ??
      all.find(({ operatorId }) => operatorId === null) ??
      all[0],
  );

  async function printHere(): Promise<void> {
    // A print that the venue cannot record never passes for the original.
    const reply = can("cashier")
      ? await api.call("POST /receipts/{number}/print", { number, body: {} }).catch(() => null)
      : null;
    printedAsCopy = reply?.isCopy ?? true;
    await tick();
    print();
  }

  async function printOn({ id, name }: PrinterView): Promise<void> {
    const reply = await api.call("POST /receipts/{number}/print", { number, body: { printerId: id } });
    printedAsCopy = reply.isCopy;
    printers.reload();
    toast.info(`Sent ${reply.isCopy ? "a copy " : ""}to ${name}`);
  }
</script>

<Sheet title="Receipt">
  <PrinterNotices />
  <Loaded from={receipt}>
    {#snippet children(loaded)}<ReceiptPaper receipt={loaded} {isCopy} />{/snippet}
  </Loaded>
  {#if printer && all.length > 1}
    <SelectField
      label="Printer"
      options={all.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={() => printer.id, (id) => (chosenId = id)}
    />
  {/if}
  {#snippet footer()}
    {#if printer}
      <Button disabled={!receipt.data} onclick={printHere}>In the browser</Button>
      <Button isWide kind="primary" icon={Printer} disabled={!receipt.data} onclick={() => printOn(printer)}>
        Print
      </Button>
    {:else}
      <Button isWide icon={Printer} disabled={!receipt.data} onclick={printHere}>Print</Button>
    {/if}
  {/snippet}
</Sheet>
