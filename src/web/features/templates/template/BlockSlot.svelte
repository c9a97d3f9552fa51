<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import ChevronsUpDown from "@lucide/svelte/icons/chevrons-up-down";
  import type { BlockKind } from "#domain/structures/blocks.ts";
  import { useFault } from "#web/ui/index.ts";
  import Glance from "../Glance.svelte";
  import { itemHref, kinds } from "../kinds.ts";
  import type { Item } from "../library.ts";
  import { summaryOf } from "../summaries.ts";

  /** One of a template's four blocks. With no `onchoose`, it leads to the block. */
  let { kind, block, onchoose }: { kind: BlockKind; block?: Item; onchoose?: () => void } = $props();
  const look = $derived(kinds[kind]);
  const fault = useFault(() => `${kind}Id`);

  function choose(): void {
    fault.clear();
    onchoose?.();
  }
</script>

{#snippet content()}
  <span class="row">
    <span class="toned row"><look.icon size={16} /></span>
    <span class="eyebrow grow">{look.label}</span>
    {#if onchoose}<ChevronsUpDown size={16} />{:else}<ChevronRight size={16} />{/if}
  </span>
  <strong class="truncate">{block?.name ?? "Choose one"}</strong>
  {#if block}
    <span class="muted small grow">{summaryOf(block)}</span>
    <Glance item={block} />
  {/if}
{/snippet}

<div class="slot" data-tone={fault.message ? "danger" : look.tone}>
  <span class="studs" aria-hidden="true"><span></span><span></span><span></span></span>
  {#if onchoose}
    <button type="button" class="brick" onclick={choose}>{@render content()}</button>
  {:else}
    <a class="brick" href={itemHref(kind, block?.id ?? "")}>{@render content()}</a>
  {/if}
  {#if fault.message}<p class="small toned" role="alert">{fault.message}</p>{/if}
</div>

<style>
  .slot {
    --edge: color-mix(in srgb, var(--tone) 40%, var(--panel));
    display: flex;
    flex-direction: column;
  }
  .studs {
    display: flex;
    justify-content: space-evenly;
    padding-top: 2px;
  }
  .studs span {
    width: 14%;
    height: 6px;
    border-radius: 4px 4px 0 0;
    background: var(--edge);
  }
  .brick {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: stretch;
    gap: 2px;
    min-width: 0;
    padding: var(--s3);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 9%, var(--panel));
    transition:
      border-color var(--quick),
      transform var(--quick);
  }
  .brick:hover {
    border-color: var(--tone);
  }
  .brick:active {
    transform: scale(0.98);
  }
  strong {
    font-size: var(--text-l);
  }
  .small.grow {
    margin-bottom: var(--s1);
  }
</style>
