<script lang="ts">
  import type { Snippet } from "svelte";
  import { Console } from "#web/features/shell/index.ts";

  let { children }: { children: Snippet } = $props();
</script>

<Console>{@render children()}</Console>
