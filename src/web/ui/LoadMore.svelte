<script lang="ts">
  import Button from "./Button.svelte";

  let { onclick, isBusy }: { onclick: () => unknown; isBusy?: boolean } = $props();
</script>

<div class="row"><Button kind="ghost" isWide {isBusy} {onclick}>Show more</Button></div>

<style>
  div {
    border-top: 1px solid var(--line);
  }
</style>
