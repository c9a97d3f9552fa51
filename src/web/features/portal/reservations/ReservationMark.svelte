<script lang="ts">
  import type { OwnReservation } from "#contract/reservations.ts";
  import { statusOf } from "./own.ts";

  let { reservation }: { reservation: OwnReservation } = $props();
  const { text, tone } = $derived(statusOf(reservation));
</script>

<span class="toned small" data-tone={tone}>{text}</span>

<style>
  span {
    padding: 2px 10px;
    border-radius: 12px;
    background: var(--tint);
    font-weight: 600;
  }
</style>
