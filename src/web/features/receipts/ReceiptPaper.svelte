<script lang="ts">
  import { correctionWords, hasTender, PIN_HINT, type SlipView } from "#contract/receipts.ts";
  import { formatDateTime, formatMoney, formatNumber, venue } from "#web/platform/index.ts";
  import { Facts } from "#web/ui/index.ts";
  import { receiptKinds, tenders } from "./kinds.ts";

  let { receipt, isCopy }: { receipt: SlipView; isCopy: boolean } = $props();
  const { number, seat, chips, bountyChips, operatorName, currency } = $derived(receipt);
  const correction = $derived(correctionWords(receipt));
</script>

<article class="printable stack">
  <header>
    {#if isCopy}<p class="copy">COPY</p>{/if}
    <p class="eyebrow">{venue.current.name}</p>
    <p>{receipt.tournamentName}</p>
    <h3>{receipt.playerName}</h3>
    {#if seat}<p class="seat">{seat.tableName}, seat {seat.number}</p>{/if}
    {#if receipt.alternateNumber}<p class="seat">Alternate {receipt.alternateNumber}</p>{/if}
  </header>
  <Facts
    rows={[
      ...receipt.lines.map(({ label, amount }) => ({
        label,
        value: amount === 0 ? "" : formatMoney(amount, currency),
      })),
      { label: receiptKinds[receipt.kind], value: formatMoney(receipt.amount, currency), isTotal: true },
      hasTender(receipt) && { label: "Tender", value: tenders[receipt.tender] },
      chips !== 0 && { label: "Chips", value: formatNumber(chips) },
      bountyChips !== 0 && { label: "Bounty chips", value: formatNumber(bountyChips) },
    ]}
  />
  {#if receipt.pin}
    <div class="claim">
      <p class="seat">PIN <strong class="figure">{receipt.pin}</strong></p>
      <p class="muted small">{PIN_HINT}</p>
    </div>
  {/if}
  <footer class="muted small">
    <p>No. {number}</p>
    {#if correction}<p><strong>{correction}</strong></p>{/if}
    <p>{formatDateTime(receipt.at)}{operatorName ? ` · ${operatorName}` : ""}</p>
  </footer>
</article>

<style>
  article {
    width: 100%;
    max-width: 80mm;
    margin: 0 auto;
    padding: var(--s4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
  }
  header,
  .claim,
  footer {
    text-align: center;
  }
  h3,
  .seat {
    font-size: var(--text-l);
  }
  h3 {
    margin-top: var(--s3);
  }
  .copy {
    margin-bottom: var(--s2);
    font-weight: 700;
    letter-spacing: 0.3em;
  }
</style>
