<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import { goto } from "$app/navigation";
  import { navigating, page } from "$app/state";
  import { current } from "#web/features/tournament/index.ts";
  import BottomBar from "#web/ui/BottomBar.svelte";
  import { isAt, isOffered, needsLook, tabs } from "./navigation.ts";

  const all = $derived([...tabs.filter(isOffered), { label: "More", href: "/more", icon: Ellipsis }]);
  const active = $derived(
    tabs.find((tab) => isAt((navigating.to ?? page).url.pathname, tab))?.href ?? "/more",
  );
  const balance = $derived(current.tournament?.floor.balance);

  /** After a tap on a link, SvelteKit waits for a frame before it sets off. */
  function goAtOnce(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void goto(event.currentTarget.href, { replaceState: event.currentTarget.href === location.href });
  }
</script>

<BottomBar>
  {#each all as tab (tab.href)}
    <a href={tab.href} onclick={goAtOnce} aria-current={tab.href === active ? "page" : undefined}>
      <span class="icon">
        <tab.icon size={20} />
        {#if tab.href === "/tables" && (balance?.tableToBreak || balance?.moves.length)}<span
            class="dot"
            role="img"
            aria-label="Needs balancing:"
          ></span>{/if}
        {#if tab.href === "/more" && needsLook({ href: "/health" })}
          <span class="dot" role="img" aria-label="The box has a fault:"></span>
        {/if}
      </span>
      {tab.label}
    </a>
  {/each}
</BottomBar>

<style>
  .icon {
    position: relative;
    transition: transform var(--quick);
  }
  a:active .icon {
    transform: scale(0.9);
  }
  .dot {
    position: absolute;
    top: 0;
    right: 8px;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--warning);
  }
</style>
