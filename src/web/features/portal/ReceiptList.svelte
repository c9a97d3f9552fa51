<script lang="ts">
  import type { OwnReceipt } from "#contract/portal.ts";
  import { formatsOf } from "#web/features/play/index.ts";
  import { ownApi } from "./me.svelte.ts";
  import { dayOf } from "./parts/dates.ts";
  import OwnList from "./parts/OwnList.svelte";
  import { words } from "./words/index.ts";

  const say = $derived(words.current);

  /** A rake category that the venue made up stays in the venue's words. */
  function labelOf({ kind, category, label }: OwnReceipt["lines"][number]): string {
    if (kind !== "rake") return say.lines[kind];
    return Object.entries(say.rake).find(([usual]) => usual === category)?.[1] ?? label;
  }

  function linesOf({ number, lines, tender, chips, corrects, currency }: OwnReceipt): string[][] {
    const formats = formatsOf({ currency });
    return [
      ...lines.map((line) => [
        labelOf(line),
        line.chips === undefined ? formats.money(line.amount) : say.bonusChips(formats.number(line.chips)),
      ]),
      [say.tender, say.tenders[tender]],
      ...(chips === 0 ? [] : [[say.chips, formats.number(chips)]]),
      [say.receiptNumber, number],
      ...(corrects === null ? [] : [[say.corrects, corrects]]),
    ];
  }
</script>

<OwnList load={(limit) => ownApi.call("GET /play/me/receipts", { query: { limit } })} empty={say.noReceipts}>
  {#snippet row(receipt)}
    {#key receipt.number}
      <details class="grow">
        <summary class="row">
          <span class="grow">
            <strong>{say.kinds[receipt.kind]}</strong>
            <span class="muted small">{receipt.tournamentName}</span>
          </span>
          <span class="end">
            <span class="amount">{formatsOf(receipt).money(receipt.amount)}</span>
            <span class="muted small">{dayOf(receipt.at)}, {formatsOf().time(Date.parse(receipt.at))}</span>
          </span>
        </summary>
        <dl class="small">
          {#each linesOf(receipt) as [label, value], index (index)}
            <div class="row">
              <dt class="grow muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          {/each}
        </dl>
      </details>
    {/key}
  {/snippet}
</OwnList>

<style>
  summary {
    align-items: start;
    min-height: var(--touch);
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary span span {
    display: block;
  }
  .end {
    flex: none;
    text-align: right;
  }
  dl {
    margin: var(--s1) 0;
    padding: var(--s2) var(--s3);
    border-radius: var(--radius);
    background: var(--chrome);
    line-height: 1.7;
  }
</style>
