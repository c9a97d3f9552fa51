<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { counted } from "#domain/words.ts";
  import { Card, Notice, Progress } from "#web/ui/index.ts";

  let { seats, seatsLeft }: { seats: number; seatsLeft: number } = $props();
</script>

{#if seatsLeft === 0}
  <Notice tone="success" icon={Check} title="Full, and ready to start">All {seats} seats are sold.</Notice>
{:else}
  <Card>
    <p class="row" role="status">
      <strong class="grow">{seats - seatsLeft} of {counted(seats, "seat")} sold</strong>
      <span class="muted small">Ready when full</span>
    </p>
    <Progress label="Seats sold" done={seats - seatsLeft} total={seats} />
  </Card>
{/if}
