<script lang="ts">
  /** Text in which backticks mark code. */
  let { text }: { text: string } = $props();
</script>

{#each text.split("`") as piece, index (index)}{#if index % 2}<code>{piece}</code>{:else}{piece}{/if}{/each}

<style>
  code {
    color: var(--text);
    font: 0.92em var(--mono);
    font-variant-ligatures: none;
  }
</style>
