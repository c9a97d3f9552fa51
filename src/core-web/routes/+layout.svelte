<script lang="ts">
  import "#web/ui/styles/base.css";
  import type { Snippet } from "svelte";
  import { Shell } from "#core-web/features/shell/index.ts";

  let { children }: { children: Snippet } = $props();
</script>

<Shell>{@render children()}</Shell>
