<script lang="ts">
  import type { Kind } from "#domain/structures/blocks.ts";
  import { counted } from "#domain/words.ts";
  import { SharedTag } from "#web/features/sharing/index.ts";
  import Glance from "../Glance.svelte";
  import { blocksOf, itemHref, kinds } from "../kinds.ts";
  import type { Item } from "../library.ts";
  import { summaryOf } from "../summaries.ts";

  let { kind, item, uses }: { kind: Kind; item: Item; uses: number } = $props();
</script>

<a class="stack" href={itemHref(kind, item.id)} data-tone={kinds[kind].tone}>
  <div>
    <div class="row">
      <strong class="grow truncate">{item.name}</strong>
      {#if uses > 0}<span class="muted small">In {counted(uses, "template")}</span>{/if}
    </div>
    <p class="muted small">{summaryOf(item)}</p>
    <SharedTag id={item.id} />
  </div>
  {#if "chipSetId" in item}
    {#if item.description}<p class="small description">{item.description}</p>{/if}
    <ul>
      {#each blocksOf(item).map((each) => ({ each, ...kinds[each] })) as look (look.each)}
        <li class="row small" data-tone={look.tone}>
          <span class="toned row"><look.icon size={14} /></span>
          <span class="unseen">{look.label}:</span>
          <span class="truncate">{item[look.each].name}</span>
        </li>
      {/each}
    </ul>
  {:else}
    <Glance {item} />
  {/if}
</a>

<style>
  a {
    position: relative;
    justify-content: space-between;
    padding: var(--s3) var(--s4) var(--s4);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
    transition: border-color var(--quick);
  }
  a:hover {
    border-color: var(--line-strong);
  }
  strong {
    font-size: var(--text-l);
    letter-spacing: -0.01em;
  }
  .description {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s1);
  }
  li {
    padding: var(--s1) var(--s2);
    border-radius: 6px;
    background: var(--tint);
  }
</style>
