<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { afterPaint } from "./after-paint.ts";
  import { wideScreen } from "./wide-screen.ts";

  /** For what a phone shows only after a scroll or a swipe: it is drawn a frame later, and the rest answers sooner. */
  let { children }: { children: Snippet } = $props();
  let isDue = $state(wideScreen.current);
  onMount(() => afterPaint(() => (isDue = true)));
</script>

{#if isDue}{@render children()}{/if}
