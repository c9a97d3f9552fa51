<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Printer from "@lucide/svelte/icons/printer";
  import { onMount } from "svelte";
  import { can, venue } from "#web/platform/index.ts";
  import { Button, Card, Empty, Loaded, Page, sheets } from "#web/ui/index.ts";
  import PrinterCard from "./PrinterCard.svelte";
  import { printers } from "./printers.svelte.ts";
  import PrinterSheet from "./PrinterSheet.svelte";

  const HOSTED =
    "Receipts print from the browser. A hosted venue cannot reach the room's network, so a printer added here needs an address on the internet.";

  onMount(printers.reload);
</script>

<Page title="Printers" back="/more" isNarrow>
  {#snippet actions()}
    {#if can("admin")}<Button kind="primary" icon={Plus} onclick={() => sheets.open(PrinterSheet, {})}>
        Add
      </Button>{/if}
  {/snippet}
  <Loaded from={printers}>
    {#each printers.data ?? [] as printer (printer.id)}
      <PrinterCard {printer} />
    {:else}
      <Card>
        <Empty
          icon={Printer}
          title="No receipt printers"
          detail={venue.current.isHosted
            ? HOSTED
            : `${can("admin") ? "Add" : "An admin can add"} an ESC/POS printer that is on the venue's network. Without one, receipts print from the browser.`}
        />
      </Card>
    {/each}
  </Loaded>
</Page>
