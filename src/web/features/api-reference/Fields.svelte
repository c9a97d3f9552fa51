<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Field } from "./schemas.ts";
  import Words from "./Words.svelte";

  let { fields }: { fields: Field[] } = $props();
  /** By path. A page's items start open, being what one came to read. */
  const isOpen = $state<Record<string, boolean>>({ ".0items": true });
</script>

{#snippet line({ name, type, isRequired, description, rules }: Field)}
  <span class="grow line">
    <span class="code">
      <strong>{name}</strong>
      <span class="type">{type}</span>
      {#if !isRequired}<span class="muted">optional</span>{/if}
    </span>
    {#if description}<span class="muted"><Words text={description} /></span>{/if}
    {#if rules.length > 0}<span class="muted rules">{rules.join(" · ")}</span>{/if}
  </span>
{/snippet}

{#snippet list(some: Field[], above: string)}
  <ul class="small">
    {#each some as field, index (index)}
      {const path = $derived(`${above}.${index}${field.name}`)}
      <li>
        {#if field.fields.length > 0}
          <details bind:open={isOpen[path]}>
            <summary class="row">
              {@render line(field)}
              <span class="muted chevron"><ChevronRight size={16} /></span>
            </summary>
            {#if isOpen[path]}<div class="inner">{@render list(field.fields, path)}</div>{/if}
          </details>
        {:else}
          {@render line(field)}
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{@render list(fields, "")}

<style>
  li {
    border-top: 1px solid var(--line);
  }
  .line {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: var(--s2) 0;
  }
  .code {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    font-family: var(--mono);
    font-variant-ligatures: none;
  }
  .type {
    color: var(--info);
  }
  .rules {
    font-size: var(--text-xs);
  }
  summary {
    min-height: var(--touch);
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .chevron {
    display: flex;
  }
  [open] > summary .chevron {
    transform: rotate(90deg);
  }
  .inner {
    margin-bottom: var(--s2);
    padding-left: var(--s3);
    border-left: 2px solid var(--line-strong);
  }
</style>
