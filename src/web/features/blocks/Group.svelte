<script lang="ts">
  import type { Snippet } from "svelte";

  /** Fields that belong together, ruled off from the group before. */
  let { title, isReadonly, children }: { title: string; isReadonly?: boolean; children: Snippet } = $props();
</script>

<fieldset class="stack field-group" disabled={isReadonly} aria-label={title}>
  <h2 class="eyebrow">{title}</h2>
  {@render children()}
</fieldset>

<style>
  fieldset {
    padding: 0;
    border: 0;
  }
  :global(.field-group) + fieldset {
    margin-top: var(--s1);
    padding-top: var(--s4);
    border-top: 1px solid var(--line);
  }
</style>
