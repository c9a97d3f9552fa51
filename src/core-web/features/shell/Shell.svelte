<script lang="ts">
  import type { Snippet } from "svelte";
  import { afterNavigate, beforeNavigate } from "$app/navigation";
  import { page } from "$app/state";
  import { SheetHost, sheets, Toasts } from "#web/ui/index.ts";
  import { isWithin } from "./navigation.ts";
  import PeopleFrame from "./PeopleFrame.svelte";

  let { children }: { children: Snippet } = $props();
  // A sheet opened while the next page loads belongs to that page, and stays.
  let leftBehind = sheets.stack;
  beforeNavigate(() => (leftBehind = sheets.stack));
  afterNavigate(() => leftBehind.forEach(({ id }) => sheets.close(id)));

  const isAdmin = $derived(isWithin(page.url.pathname, "/admin"));
</script>

<div class={{ plain: !isAdmin }}>
  {#if isAdmin}{@render children()}{:else}<PeopleFrame>{@render children()}</PeopleFrame>{/if}
  {#each sheets.stack as sheet (sheet.id)}<SheetHost {sheet} />{/each}
  <Toasts />
</div>

<style>
  .plain {
    --tab-bar: 0px;
    --sidebar: 0px;
  }
</style>
