<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import type { RestorePreview } from "#contract/restores.ts";
  import { counted, listed } from "#domain/words.ts";
  import { formatDateTime, formatNumber, venue } from "#web/platform/index.ts";
  import { Facts, Notice } from "#web/ui/index.ts";

  let { preview }: { preview: RestorePreview } = $props();
  const { lost, madeAt, underWay, doubts } = $derived(preview);
  const among = $derived([
    ...(lost.receipts > 0 ? [counted(lost.receipts, "receipt")] : []),
    ...(lost.players > 0 ? [counted(lost.players, "new player")] : []),
    ...(lost.tournaments.length > 0 ? [`play in ${listed(lost.tournaments)}`] : []),
  ]);
</script>

<Facts
  rows={[
    { label: "Venue", value: preview.venueName },
    madeAt !== null && { label: "Made", value: formatDateTime(madeAt) },
    { label: "Players", value: formatNumber(preview.players) },
    { label: "Tournaments", value: formatNumber(preview.tournaments) },
    underWay.length > 0 && { label: "Under way", value: listed(underWay) },
    { label: "Admins", value: listed(preview.admins) },
  ]}
/>
{#if !preview.isThisVenue || lost.changes > 0}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={preview.isThisVenue
      ? `${counted(lost.changes, "later change")} would be lost`
      : `It replaces all of ${venue.current.name}`}
  >
    {#if among.length > 0}That includes {listed(among)}.{/if}
    Felt first keeps today's data as a backup, so you can go back.
  </Notice>
{/if}
{#if doubts.length > 0}
  <Notice tone="danger" icon={TriangleAlert} title="It is whole, but its data did not add up">
    {listed(doubts)}.
  </Notice>
{/if}
<p class="muted small">
  Staff, PINs and screens will be as they were then.
  {#if underWay.length > 0}A clock that was running comes back paused.{/if}
</p>
