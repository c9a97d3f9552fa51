<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import { page } from "$app/state";
  import { sheets } from "#web/ui/index.ts";
  import MoreSheet from "./MoreSheet.svelte";
  import { adminPages, isAt } from "./navigation.ts";

  const tabs = adminPages.length > 5 ? adminPages.slice(0, 4) : adminPages;
  const rest = adminPages.slice(tabs.length);
</script>

<nav class="narrow-only" aria-label="Main">
  {#each tabs as tab (tab.href)}
    {const isHere = $derived(isAt(page.url.pathname, tab))}
    <a class={["tab", { here: isHere }]} href={tab.href} aria-current={isHere ? "page" : undefined}>
      <span class="icon"><tab.icon size={20} /></span>{tab.label}
    </a>
  {/each}
  {#if rest.length > 0}
    <button
      type="button"
      class={["tab", { here: rest.some((each) => isAt(page.url.pathname, each)) }]}
      aria-haspopup="dialog"
      onclick={() => sheets.open(MoreSheet, { destinations: rest })}
    >
      <span class="icon"><Ellipsis size={20} /></span>More
    </button>
  {/if}
</nav>

<style>
  nav {
    position: fixed;
    z-index: 20;
    inset: auto 0 0;
    display: flex;
    height: var(--tab-bar);
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--chrome);
  }
  .tab {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 2px;
    outline-offset: -3px;
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 550;
  }
  .icon {
    display: flex;
    padding: var(--s1) var(--s4);
    border-radius: 14px;
  }
  .here {
    color: var(--accent);
  }
  .here .icon {
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }
</style>
