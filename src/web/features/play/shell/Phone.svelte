<script lang="ts">
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { API } from "#client/paths.ts";
  import { keepUpToDate } from "../install/updates.svelte.ts";
  import { followed } from "../venue/followed.svelte.ts";
  import { venue } from "../venue/topics.ts";
  import { language } from "../words/language.svelte.ts";
  import Header from "./Header.svelte";
  import Pair from "./Pair.svelte";
  import TabBar from "./TabBar.svelte";
  import "./phone.css";

  let { children }: { children: Snippet } = $props();

  keepUpToDate();

  const isLight = new MediaQuery("prefers-color-scheme: light");

  $effect(() => {
    document.documentElement.className = isLight.current ? "latte" : "mocha";
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
  });
  $effect(() => {
    document.documentElement.lang = language.current;
  });
  // Kept fresh on every tab, so that the clock is there if the link drops.
  $effect(() => {
    void [followed.tournament, followed.schedule];
  });
</script>

<svelte:head>
  <link rel="manifest" href="{API}/play/manifest" />
  <link rel="apple-touch-icon" href="/icon-180.png" />
  <meta name="apple-mobile-web-app-title" content={venue.current?.name} />
</svelte:head>

<div class="phone">
  <Header />
  <main class="stack">{@render children()}<Pair /></main>
  <TabBar />
</div>

<style>
  .phone {
    --touch: 48px;
    --text-m: 1rem;
    --text-s: 0.875rem;
    --tab-bar: calc(60px + env(safe-area-inset-bottom));
    --width: 560px;
    display: flex;
    flex-direction: column;
    max-width: var(--width);
    min-height: 100dvh;
    margin: 0 auto;
    font-size: var(--text-m);
  }
  main {
    flex: 1;
    padding: 0 var(--s3) calc(var(--tab-bar) + var(--s4));
  }
</style>
