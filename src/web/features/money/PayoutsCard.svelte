<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import Pencil from "@lucide/svelte/icons/pencil";
  import type { Tier } from "#domain/payouts/ladder.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { Ladder } from "#web/features/payouts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, Button, Card, Facts } from "#web/ui/index.ts";
  import { canDeal, hasFlightsLeft, isFieldOpen } from "./field.ts";
  import { canPublish, publish } from "./publish.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { payouts, currency, format, arePayoutsPublished, extraPrizes, hasDeal } = $derived(tournament.view);

  function noteOf({ from, to, amount }: Tier): string | undefined {
    const { satellite, rounds } = format;
    if (satellite && amount < satellite.seatValue) return "the remainder";
    if (satellite)
      return `${counted(to - from + 1, "seat")}${amount > satellite.seatValue ? " and cash" : ""}`;
    const round = rounds?.items.slice(0, -1).find(({ place, players }) => place === from && players === to);
    return round && `out in round ${round.number}`;
  }
</script>

<Card title={hasDeal ? "Payouts before the deal" : "Payouts"}>
  {#snippet actions()}
    <span class="status">
      <Badge tone={arePayoutsPublished ? "success" : "warning"}>
        {arePayoutsPublished ? "Published" : "Draft"}
      </Badge>
    </span>
  {/snippet}
  {#if payouts.length === 0}
    <p class="muted">Prizes show once there is a pool.</p>
  {:else}
    <Ladder amounts={payouts.map(({ amount }) => amount)} {currency} {noteOf} />
  {/if}
  {#if extraPrizes.length > 0}<Facts
      rows={extraPrizes.map(({ place, label }) => ({ label: `${ordinal(place)} also wins`, value: label }))}
    />{/if}
  {#if isFieldOpen(tournament) && payouts.length > 0}<p class="muted small">
      These follow the field until {hasFlightsLeft(tournament)
        ? "the last flight closes"
        : "entries and rebuys close"}.
    </p>{/if}
  {#if (format.satellite ? canPublish(tournament) : tournament.canRun) || hasDeal}
    <div class="row wrap">
      {#if canPublish(tournament)}<Button isWide kind="primary" onclick={() => publish(tournament)}>
          Publish
        </Button>{/if}
      {#if tournament.canRun && !hasDeal && !format.satellite}<Button
          isWide
          icon={Pencil}
          href="/settings?section=payouts"
        >
          Change
        </Button>{/if}
      {#if hasDeal || canDeal(tournament)}
        <Button isWide icon={Handshake} href="/financials/deal">{hasDeal ? "See the deal" : "Deal"}</Button>
      {/if}
    </div>
  {/if}
</Card>

<style>
  .status {
    margin-right: var(--s3);
  }
</style>
