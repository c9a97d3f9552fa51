<script lang="ts">
  import Field from "./Field.svelte";

  let { value = $bindable(), label, name }: { value: string; label: string; name: string } = $props();
</script>

<Field {label} {name}>
  {#snippet children(control)}<textarea {...control} rows="1" bind:value></textarea>{/snippet}
</Field>

<style>
  textarea {
    padding-block: calc((var(--touch) - 1lh) / 2 - 1px);
    field-sizing: content;
    resize: vertical;
  }
</style>
