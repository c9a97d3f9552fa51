<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import { page } from "$app/state";
  import BottomBar from "#web/ui/BottomBar.svelte";
  import { sheets } from "#web/ui/index.ts";
  import MoreSheet from "./MoreSheet.svelte";
  import { adminPages, isAt } from "./navigation.ts";

  const tabs = adminPages.length > 5 ? adminPages.slice(0, 4) : adminPages;
  const rest = adminPages.slice(tabs.length);
</script>

<BottomBar>
  {#each tabs as tab (tab.href)}
    <a href={tab.href} aria-current={isAt(page.url.pathname, tab) ? "page" : undefined}>
      <span class="icon"><tab.icon size={20} /></span>{tab.label}
    </a>
  {/each}
  {#if rest.length > 0}
    <button
      type="button"
      class={{ here: rest.some((each) => isAt(page.url.pathname, each)) }}
      aria-haspopup="dialog"
      onclick={() => sheets.open(MoreSheet, { destinations: rest })}
    >
      <span class="icon"><Ellipsis size={20} /></span>More
    </button>
  {/if}
</BottomBar>
