<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import CircleUser from "@lucide/svelte/icons/circle-user";
  import ListOrdered from "@lucide/svelte/icons/list-ordered";
  import Timer from "@lucide/svelte/icons/timer";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Users from "@lucide/svelte/icons/users";
  import { preloadCode } from "$app/navigation";
  import { page } from "$app/state";
  import { words } from "../words/index.ts";

  /** A tab leads to the first of its pages. */
  const TABS = [
    { word: "clock", icon: Timer, pages: [""] },
    { word: "levels", icon: ListOrdered, pages: ["/levels"] },
    { word: "players", icon: Users, pages: ["/rankings", "/seats"] },
    { word: "prizes", icon: Trophy, pages: ["/prizes"] },
    { word: "events", icon: CalendarDays, pages: ["/events", "/league", "/rules"] },
    { word: "me", icon: CircleUser, pages: ["/me"] },
  ] as const;

  // A page that is first asked for with no network would end in the browser's error page.
  $effect(() => {
    for (const path of [...TABS.flatMap(({ pages }) => [...pages]), "/events/any"])
      preloadCode(`/play${path}`).catch(() => undefined);
  });

  const here = $derived(/^\/play(\/[^/]+)?/.exec(page.url.pathname)?.[1] ?? "");
</script>

<nav aria-label={words.current.sections}>
  {#each TABS as { word, icon: Icon, pages } (word)}
    <a href="/play{pages[0]}" aria-current={pages.some((each) => each === here) ? "page" : undefined}>
      <span class="icon"><Icon size={21} /></span>
      {words.current[word]}
    </a>
  {/each}
</nav>

<style>
  nav {
    position: fixed;
    inset: auto 0 0;
    z-index: 4;
    display: flex;
    height: var(--tab-bar);
    padding: 0 max(var(--s1), (100% - var(--width)) / 2) env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--chrome);
  }
  a {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1px;
    color: var(--muted);
    font-size: 11px;
    font-weight: 550;
    white-space: nowrap;
  }
  .icon {
    display: flex;
    padding: var(--s1) 13px;
    border-radius: 99px;
    transition: background var(--quick);
  }
  [aria-current] {
    color: var(--accent);
  }
  [aria-current] .icon {
    background: color-mix(in srgb, var(--accent) 15%, transparent);
  }
</style>
