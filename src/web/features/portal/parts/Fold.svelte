<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";
  import type { Icon } from "#web/ui/types.ts";

  /** Its content is made, and so fetched, only while it is open. */
  let {
    icon: Glyph,
    title,
    value = "",
    children,
  }: { icon: Icon; title: string; value?: string; children: Snippet } = $props();
  let open = $state(false);
</script>

<details class="panel" bind:open>
  <summary class="row">
    <Glyph size={20} />
    <strong>{title}</strong>
    <span class="grow truncate muted small">{value}</span>
    <span class="chevron muted"><ChevronDown size={18} /></span>
  </summary>
  {#if open}{@render children()}{/if}
</details>

<style>
  summary {
    min-height: 56px;
    padding: 0 14px;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  strong {
    flex: none;
    margin-left: var(--s1);
  }
  .grow {
    text-align: right;
  }
  .chevron {
    display: flex;
    transition: rotate var(--quick);
  }
  [open] > summary {
    border-bottom: 1px solid var(--line);
  }
  [open] .chevron {
    rotate: 180deg;
  }
</style>
