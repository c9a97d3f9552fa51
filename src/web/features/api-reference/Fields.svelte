<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { untrack } from "svelte";
  import Fields from "./Fields.svelte";
  import type { Field } from "./schemas.ts";
  import Words from "./Words.svelte";

  let { fields }: { fields: Field[] } = $props();
  // A page's items are what one came to read.
  const isOpen = $state(untrack(() => fields.map(({ name }) => name === "items")));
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

<ul class="small">
  {#each fields as field, index (index)}
    <li>
      {#if field.fields.length > 0}
        <details bind:open={isOpen[index]}>
          <summary class="row">
            {@render line(field)}
            <span class="muted chevron"><ChevronRight size={16} /></span>
          </summary>
          {#if isOpen[index]}<div class="inner"><Fields fields={field.fields} /></div>{/if}
        </details>
      {:else}
        {@render line(field)}
      {/if}
    </li>
  {/each}
</ul>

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
