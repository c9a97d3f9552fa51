<script lang="ts">
  import type { Snippet } from "svelte";
  import { page } from "$app/state";
  import { Logo } from "#web/ui/index.ts";
  import { isAt, peoplePages } from "./navigation.ts";
  import ThemeSwitch from "./ThemeSwitch.svelte";

  let { children }: { children: Snippet } = $props();
</script>

<header>
  <div class="row bar">
    <a class="row home" href="/"><Logo /><strong>Felt</strong></a>
    <nav class="row grow" aria-label="Main">
      {#each peoplePages as each (each.href)}
        <a class="row" href={each.href} aria-current={isAt(page.url.pathname, each) ? "page" : undefined}>
          <span class="wide-only row"><each.icon size={17} /></span>{each.label}
        </a>
      {/each}
    </nav>
    <ThemeSwitch />
  </div>
</header>
<main>{@render children()}</main>

<style>
  header {
    position: sticky;
    z-index: 20;
    top: 0;
    border-bottom: 1px solid var(--line);
    background: var(--chrome);
  }
  .bar,
  main {
    max-width: 1000px;
    margin: 0 auto;
    padding: 0 var(--s3);
  }
  .bar {
    height: var(--header);
  }
  main {
    padding-block: var(--s4) 84px;
  }
  nav {
    --gap: var(--s1);
    justify-content: end;
  }
  a {
    flex: none;
    min-height: var(--touch);
    border-radius: var(--radius);
  }
  nav a {
    padding: 0 var(--s3);
    color: var(--muted);
    font-weight: 500;
  }
  nav a:hover {
    color: var(--text);
  }
  nav a[aria-current] {
    background: var(--raised);
    color: var(--text);
  }
</style>
