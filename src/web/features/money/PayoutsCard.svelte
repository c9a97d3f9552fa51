<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import Pencil from "@lucide/svelte/icons/pencil";
  import { ordinal } from "#domain/words.ts";
  import { Ladder } from "#web/features/payouts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, Button, Card, Facts } from "#web/ui/index.ts";
  import { canPublish, publish } from "./publish.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { payouts, currency, registration, rebuys, arePayoutsPublished, extraPrizes, hasDeal, remaining } =
    $derived(tournament.view);
  const isFieldOpen = $derived(registration.isOpen || rebuys.isOpen);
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
    <Ladder amounts={payouts.map(({ amount }) => amount)} {currency} />
  {/if}
  {#if extraPrizes.length > 0}<Facts
      rows={extraPrizes.map(({ place, label }) => ({ label: `${ordinal(place)} also wins`, value: label }))}
    />{/if}
  {#if isFieldOpen && payouts.length > 0}<p class="muted small">
      These follow the field until entries and rebuys close.
    </p>{/if}
  {#if tournament.canRun || hasDeal}
    <div class="row wrap">
      {#if canPublish(tournament)}<Button isWide kind="primary" onclick={() => publish(tournament)}>
          Publish
        </Button>{/if}
      {#if tournament.canRun && !hasDeal}<Button isWide icon={Pencil} href="/settings?section=payouts">
          Change
        </Button>{/if}
      {#if hasDeal || (tournament.isPlaying && !isFieldOpen && remaining > 1)}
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
