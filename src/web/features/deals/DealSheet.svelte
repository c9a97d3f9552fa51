<script lang="ts">
  import type { DealView } from "#contract/deals.ts";
  import { sumOf } from "#domain/lists.ts";
  import { ordinal } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatDateTime, formatNumber, live, venue } from "#web/platform/index.ts";
  import { Facts } from "#web/ui/index.ts";
  import { methodNames } from "./methods.ts";

  /** The deal on paper, with a line for each signature. */
  let { tournament, deal }: { tournament: OpenTournament; deal: DealView } = $props();
  const shared = $derived(sumOf(deal.shares, (share) => share.amount));
  const placeOf = (entryId: string): number => (deal.finishingOrder?.indexOf(entryId) ?? -1) + 1;
  const shareText = (amount: number): string =>
    deal.isPartial
      ? formatNumber(amount / shared, { style: "percent", maximumFractionDigits: 2 })
      : tournament.money(amount);
</script>

<article class="printable stack">
  <header>
    <p class="eyebrow">{venue.current.name}</p>
    <h2>{tournament.view.name}: deal</h2>
    <p class="muted small">
      {methodNames[deal.method]} · printed {formatDateTime(live.wallNowMs(), tournament.view.timeZone)}
    </p>
  </header>
  <ol>
    {#each [...deal.shares].sort((a, b) => placeOf(a.entryId) - placeOf(b.entryId) || b.stack - a.stack) as { entryId, name, stack, amount } (entryId)}
      <li>
        <div class="row">
          <p class="grow">
            <strong>{name}</strong><br />
            <span class="muted small">
              {formatNumber(stack)} chips{placeOf(entryId) ? ` · ${ordinal(placeOf(entryId))} place` : ""}
            </span>
          </p>
          <strong class="figure amount">{shareText(amount)}</strong>
        </div>
        <p class="signature small">Signature</p>
      </li>
    {/each}
  </ol>
  {#if deal.isPartial}
    <p>These players pool whatever they win, and share it in these proportions.</p>
  {:else}
    <Facts
      rows={[
        ...deal.playFor.map(
          (held, index) =>
            held > 0 && { label: `Left for ${ordinal(index + 1)} place`, value: tournament.money(held) },
        ),
        {
          label: "Total",
          value: tournament.money(shared + sumOf(deal.playFor, (held) => held)),
          isTotal: true,
        },
      ]}
    />
  {/if}
  <p class="muted small">
    {deal.finishingOrder ? "Play ended with this deal." : "Play goes on for places and points."}
  </p>
  <p class="signature small">Tournament director</p>
</article>

<style>
  h2,
  .amount {
    font-size: var(--text-l);
  }
  li {
    padding: var(--s2) 0;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  .signature {
    display: none;
    width: 60%;
    margin-top: 14mm;
    border-top: 1px solid;
  }
  @media print {
    .signature {
      display: block;
    }
  }
</style>
