<script lang="ts">
  import { page } from "$app/state";
  import { Logo } from "#web/ui/index.ts";
  import { adminPages, isAt } from "./navigation.ts";
</script>

<nav class="wide-only" aria-label="Main">
  <div class="row name"><Logo /><strong>Felt Core</strong></div>
  {#each adminPages as each (each.href)}
    <a class="row" href={each.href} aria-current={isAt(page.url.pathname, each) ? "page" : undefined}>
      <each.icon size={17} />{each.label}
    </a>
  {/each}
</nav>

<style>
  nav {
    position: fixed;
    inset: 0 auto 0 0;
    width: var(--sidebar);
    padding: 0 var(--s2);
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: var(--chrome);
  }
  .name {
    gap: 10px;
    height: var(--header);
    margin-bottom: var(--s2);
    padding: 0 6px;
  }
  a {
    gap: var(--s3);
    min-height: var(--touch);
    margin-bottom: 1px;
    padding: 0 var(--s3);
    border-radius: var(--radius);
    outline-offset: -2px;
    color: var(--muted);
    font-weight: 500;
  }
  a:is(:hover, [aria-current]) {
    color: var(--text);
  }
  a[aria-current] {
    background: var(--raised);
  }
</style>
