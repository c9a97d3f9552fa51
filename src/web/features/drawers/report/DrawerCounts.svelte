<script lang="ts">
  import type { NightSums } from "#contract/drawers.ts";
  import { formatDate, formatMoney, formatTime } from "#web/platform/index.ts";
  import { Badge } from "#web/ui/index.ts";
  import OverShort from "../OverShort.svelte";

  let { sums, isSeries }: { sums: NightSums; isSeries: boolean } = $props();
  const { currency } = $derived(sums);
</script>

{#each sums.drawers as { id, name, ownerName, isOpen, counts } (id)}
  {#each counts as count, index (index)}
    <div>
      <p class="row">
        <span class="grow">{name} · {count.ownerName}</span>
        <OverShort gap={count.overShort ?? 0} {currency} />
      </p>
      <p class="muted small">
        {count.nextOwnerName ? `Handed to ${count.nextOwnerName}` : "Closed"}
        {isSeries ? `on ${formatDate(count.at)}` : ""} at {formatTime(count.at)}: expected
        {formatMoney(count.expected ?? 0, currency)}, counted {formatMoney(count.amount, currency)}
      </p>
      {#if count.reason}<p class="small">“{count.reason}”</p>{/if}
    </div>
  {/each}
  {#if isOpen}<p class="row"><span class="grow">{name} · {ownerName}</span><Badge>Not closed</Badge></p>{/if}
{/each}
