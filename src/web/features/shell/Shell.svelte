<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import { onMount, type Snippet } from "svelte";
  import { afterNavigate, beforeNavigate, preloadCode } from "$app/navigation";
  import { page } from "$app/state";
  import { ClockCompanion } from "#web/features/clock/index.ts";
  import { DeskScanner } from "#web/features/desk/index.ts";
  import { Shortcuts } from "#web/features/palette/index.ts";
  import { PrinterNotices } from "#web/features/printers/index.ts";
  import { current, followTournaments } from "#web/features/tournament/index.ts";
  import { DiskNotice } from "#web/features/upkeep/index.ts";
  import { can } from "#web/platform/index.ts";
  import { afterPaint, Button, Empty, SheetHost, sheets, wideScreen } from "#web/ui/index.ts";
  import ActionButton from "./ActionButton.svelte";
  import Header from "./Header.svelte";
  import LinkNotice from "./LinkNotice.svelte";
  import { menu } from "./menu.ts";
  import { boxPages, isAt, newTournament, tabs, tournamentPages, venuePages } from "./navigation.ts";
  import { quickActions } from "./quick-actions.ts";
  import Sidebar from "./Sidebar.svelte";
  import { tabFrom } from "./tab-from.ts";
  import TabBar from "./TabBar.svelte";

  let { children }: { children: Snippet } = $props();
  const pages = [newTournament, ...tournamentPages, ...venuePages, ...boxPages];
  followTournaments();
  // A page that is first asked for with no network would end in the browser's error page.
  onMount(() => {
    for (const { href } of [...tabs, ...pages]) preloadCode(href).catch(() => undefined);
  });
  // A sheet opened while the next page loads belongs to that page, and stays.
  let leftBehind = sheets.stack;
  beforeNavigate(() => (leftBehind = sheets.stack));
  afterNavigate(() => leftBehind.forEach(({ id }) => sheets.close(id)));
  $effect(() => sheets.closeAll);

  // After a new page or a closed sheet, the keyboard would have the whole sidebar to get through.
  let main = $state<HTMLElement>();
  function passSidebar(): void {
    if (wideScreen.current && document.activeElement === document.body) tabFrom(main);
  }
  afterNavigate(passSidebar);
  $effect(() => (sheets.stack.length === 0 ? afterPaint(passSidebar) : undefined));

  const isOnTab = $derived(tabs.some(({ href }) => href === page.url.pathname));
  // The counters are the same actions, and the button would lie over their plus signs.
  const hasCounters = $derived(page.url.pathname === "/" && current.tournament?.view.isCountsOnly);
  const actions = $derived(
    current.tournament && isOnTab && !hasCounters ? quickActions(current.tournament) : [],
  );
  const needed = $derived(pages.find((each) => isAt(page.url.pathname, each))?.role ?? "viewer");
</script>

{#if wideScreen.current}
  <div class="skip">
    <Button kind="primary" onclick={() => tabFrom(main)}>Past the menu</Button>
  </div>
  <Sidebar />
{/if}
<div class="content">
  <Header />
  <main bind:this={main}>
    <LinkNotice />
    <div class="padded">
      {#if current.tournament}<ClockCompanion tournament={current.tournament} />{/if}
      {#if !isAt(page.url.pathname, { href: "/health" })}<DiskNotice />{/if}
      {#if can("cashier") && isOnTab}<PrinterNotices />{/if}
      {#if can(needed)}
        {@render children()}
      {:else}
        <Empty icon={Lock} title="This page takes the {needed} role" detail="Ask an admin if you need it.">
          <Button href="/">Back to the overview</Button>
        </Empty>
      {/if}
    </div>
    {#if actions.length > 0}<ActionButton {actions} />{/if}
  </main>
</div>
<TabBar />
<Shortcuts {menu} />
{#if can("cashier")}<DeskScanner />{/if}
{#each sheets.stack as sheet (sheet.id)}<SheetHost {sheet} />{/each}

<style>
  .skip {
    position: fixed;
    z-index: 40;
    inset: var(--s2) auto auto var(--s2);
  }
  .skip:not(:focus-within) {
    transform: translateY(-200%);
  }
  .content {
    margin-left: var(--sidebar);
  }
  .padded {
    padding: var(--s3) var(--s3) calc(var(--tab-bar) + 84px);
  }
  @media (min-width: 900px) {
    .padded {
      padding: var(--s5) var(--s5) 84px;
    }
  }
</style>
