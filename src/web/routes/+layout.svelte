<script lang="ts">
  import "#web/ui/styles/base.css";
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

{@render children()}
