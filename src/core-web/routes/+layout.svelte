<script lang="ts">
  import "#web/ui/styles/base.css";
  import type { Snippet } from "svelte";
  import { SheetHost, Toasts } from "#web/ui/index.ts";

  let { children }: { children: Snippet } = $props();
</script>

{@render children()}
<SheetHost />
<Toasts />
