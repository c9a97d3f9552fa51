<script lang="ts">
  import type { Kind } from "#domain/structures/blocks.ts";
  import { allKinds, kinds, listHref } from "../kinds.ts";

  let { kind }: { kind: Kind } = $props();
  const tabs = allKinds.map((each) => ({ each, ...kinds[each] }));
</script>

<div class="tabs" role="group" aria-label="Kinds">
  {#each tabs as tab (tab.each)}
    <a
      href={listHref(tab.each)}
      aria-current={tab.each === kind ? "page" : undefined}
      data-tone={tab.tone}
      data-sveltekit-keepfocus
    >
      <span class="toned row"><tab.icon size={18} /></span>
      {tab.label}
    </a>
  {/each}
</div>

<style>
  .tabs {
    display: flex;
    padding: 3px;
    border-radius: var(--radius-l);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  a {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: var(--touch);
    min-height: calc(var(--touch) + 4px);
    border-radius: calc(var(--radius-l) - 3px);
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 550;
    white-space: nowrap;
  }
  a[aria-current] {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
  @media (min-width: 640px) {
    .tabs {
      align-self: flex-start;
    }
    a {
      flex-direction: row;
      gap: var(--s2);
      min-height: var(--touch);
      padding: 0 var(--s4);
      font-size: var(--text-m);
    }
  }
</style>
