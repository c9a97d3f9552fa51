<script lang="ts">
  import type { Snippet } from "svelte";
  import { Phone } from "#web/features/play/index.ts";
  import { SeatAlerts } from "#web/features/portal/index.ts";

  let { children }: { children: Snippet } = $props();
</script>

<Phone>{@render children()}<SeatAlerts /></Phone>
