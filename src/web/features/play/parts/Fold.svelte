<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";
  import { page } from "$app/state";
  import type { Icon } from "#web/ui/types.ts";

  interface Props {
    icon: Icon;
    title: string;
    value?: string;
    /** A link to it opens it. */
    id?: string;
    children: Snippet;
  }

  /** Its content is made, and so fetched, only while it is open. */
  let { icon: Glyph, title, value = "", id, children }: Props = $props();
  let open = $derived(id !== undefined && page.url.hash === `#${id}`);
</script>

<details class="panel" {id} bind:open>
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
