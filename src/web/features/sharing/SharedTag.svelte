<script lang="ts">
  import Share2 from "@lucide/svelte/icons/share-2";
  import { sharedFrom } from "./sharing.ts";

  /** Shows nothing for what is the venue's own. */
  let { id }: { id: string } = $props();
  const from = $derived(sharedFrom(id));
</script>

{#if from}
  <span class="row small toned" data-tone="info">
    <Share2 size={13} /><span class="truncate">From {from}</span>
  </span>
{/if}

<style>
  .row {
    --gap: var(--s1);
  }
</style>
