<script lang="ts">
  import Receipt from "@lucide/svelte/icons/receipt";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { ReplyOf } from "#contract/index.ts";
  import { bonusLabels } from "#domain/tournament/chips/state.ts";
  import { ReceiptSheet } from "#web/features/receipts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, sheets } from "#web/ui/index.ts";
  import { paidWith } from "./tender.ts";

  /** The seat and the stack, in type large enough to turn the phone round and show the player. */
  let {
    tournament,
    sale,
    onundo,
  }: {
    tournament: OpenTournament;
    sale: ReplyOf<"POST /tournaments/{id}/entries">;
    onundo: () => Promise<void>;
  } = $props();
  const isAlternate = $derived(sale.status === "alternate");
  const waiting = $derived(isAlternate ? `Alternate ${sale.alternateNumber ?? ""}` : "In the draw");
  const price = $derived({ amount: sale.amount + sale.ticketValue });
</script>

<div class="row done" data-tone={isAlternate ? "warning" : "success"} role="status">
  <div class="grow">
    <p class="truncate">{sale.name}</p>
    <p class="toned seat">{sale.seat ? `${sale.tableName}, seat ${sale.seat.number}` : waiting}</p>
    <p><strong>{formatNumber(sale.chips)} chips</strong>{sale.seat ? "" : ", once seated"}</p>
    {#each sale.bonuses as { kind, chips } (kind)}
      <p class="small">with {formatNumber(chips)} {bonusLabels[kind].toLowerCase()}</p>
    {/each}
    <p class="small">{tournament.money(price.amount)} · {paidWith(tournament, { ...sale, price })}</p>
  </div>
  <Button
    kind="ghost"
    icon={Receipt}
    label="Receipt"
    onclick={() => sheets.open(ReceiptSheet, { number: sale.receiptNumber })}
  />
  <Button kind="ghost" icon={Undo2} label="Undo this sale" onclick={onundo} />
</div>

<style>
  .done {
    gap: 0;
    padding: var(--s2) var(--s1) var(--s2) var(--s4);
    border-radius: var(--radius-l);
    background: var(--tint);
  }
  .seat {
    font-size: 1.5rem;
    font-weight: 700;
    letter-spacing: -0.03em;
    line-height: 1.15;
  }
</style>
