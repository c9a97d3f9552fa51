<script lang="ts">
  import Banknote from "@lucide/svelte/icons/banknote";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Receipt from "@lucide/svelte/icons/receipt";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { Component } from "svelte";
  import type { SaleView } from "#contract/sales.ts";
  import { UndoSheet } from "#web/features/activity/index.ts";
  import { receiptKinds, ReceiptSheet } from "#web/features/receipts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Card, ListRow, Sheet, sheets, useCloseSheet } from "#web/ui/index.ts";
  import AmendSaleSheet from "./AmendSaleSheet.svelte";
  import RefundSheet from "./RefundSheet.svelte";
  import { saleLine } from "./sale-words.ts";

  let {
    tournament,
    sale,
    receiptNumber,
  }: { tournament: OpenTournament; sale: SaleView; receiptNumber?: string } = $props();
  const close = useCloseSheet();
  const summary = $derived(saleLine(tournament, sale));

  /** This sheet makes way, so that the next one closes onto the player's sales as they then stand. */
  function goOn<Props extends object>(sheet: Component<Props>, props: NoInfer<Props>): void {
    sheets.open(sheet, props);
    close();
  }
</script>

<Sheet title={receiptKinds[sale.kind]}>
  <p class="muted">{summary}{sale.isRefunded ? " · Refunded" : ""}</p>
  <Card isFlush>
    {#if receiptNumber}
      <ListRow
        icon={Receipt}
        title="Receipt"
        detail="No. {receiptNumber}"
        onclick={() => sheets.open(ReceiptSheet, { number: receiptNumber })}
      />
    {/if}
    {#if tournament.canRun && !sale.isRefunded}
      <ListRow
        icon={Pencil}
        title="Amend"
        detail="The price or the tender was wrong"
        onclick={() => goOn(AmendSaleSheet, { tournament, sale })}
      />
      <ListRow
        icon={Banknote}
        title="Refund"
        detail="They paid, and get their money back"
        onclick={() => goOn(RefundSheet, { tournament, sale })}
      />
    {/if}
    {#if tournament.canSell && sale.canUndo}
      <ListRow
        icon={Undo2}
        title="Undo"
        detail="It was rung up by mistake"
        onclick={() => goOn(UndoSheet, { tournament, actionId: sale.actionId, summary })}
      />
    {/if}
  </Card>
</Sheet>
