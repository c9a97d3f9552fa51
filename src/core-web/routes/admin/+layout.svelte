<script lang="ts">
  import type { Snippet } from "svelte";
  import { AdminFrame } from "#core-web/features/shell/index.ts";

  let { children }: { children: Snippet } = $props();
</script>

<AdminFrame>{@render children()}</AdminFrame>
