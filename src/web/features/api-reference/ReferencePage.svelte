<script lang="ts">
  import Moon from "@lucide/svelte/icons/moon";
  import SearchX from "@lucide/svelte/icons/search-x";
  import Sun from "@lucide/svelte/icons/sun";
  import { tick, untrack } from "svelte";
  import { replaceState } from "$app/navigation";
  import { groupBy } from "#domain/lists.ts";
  import { counted } from "#domain/words.ts";
  import { api, resource, theme } from "#web/platform/index.ts";
  import { Button, Card, Empty, Loaded, Logo, SearchBox, Toasts } from "#web/ui/index.ts";
  import Basics from "./Basics.svelte";
  import { readReference, search, type OpenApi } from "./document.ts";
  import ItemRow from "./ItemRow.svelte";

  const reference = resource(async () =>
    readReference((await api.call("GET /openapi.json")) as unknown as OpenApi),
  );
  let text = $state("");
  const isOpen = $state<Record<string, boolean>>({});
  const { found, isByField } = $derived(search(reference.data?.items ?? [], text));
  const groups = $derived([...groupBy(found, ({ group }) => group)]);
  const isLoaded = $derived(reference.data !== undefined);
  const isDark = $derived(theme.current === "mocha");

  const anchorOf = (group: string): string => group.toLowerCase().replaceAll(" ", "-");

  async function followAnchor(): Promise<void> {
    const id = location.hash.slice(1);
    if (!document.getElementById(id)) text = "";
    isOpen[id] = true;
    await tick();
    document.getElementById(id)?.scrollIntoView();
  }

  /** The address names what was opened last, so that it can be sent to someone. */
  function toggle(id: string, isNowOpen: boolean): void {
    isOpen[id] = isNowOpen;
    if (isNowOpen) replaceState(`#${id}`, {});
  }

  $effect(() => {
    if (isLoaded && location.hash) void untrack(followAnchor);
  });
</script>

<svelte:head><title>API reference · Felt</title></svelte:head>
<svelte:window onhashchange={followAnchor} />

<header class="row">
  <a class="row home" href="/" aria-label="Felt's console"><Logo /></a>
  <h1>API reference</h1>
  <span class="muted small wide-only version">{reference.data && `Felt ${reference.data.version}`}</span>
  <div class="grow search">
    <SearchBox
      label="Search the API"
      bind:value={
        () => text,
        (typed) => {
          text = typed;
          scrollTo(0, 0);
        }
      }
    />
  </div>
  <Button
    kind="ghost"
    icon={isDark ? Sun : Moon}
    label={isDark ? "Light theme" : "Dark theme"}
    onclick={() => (theme.current = isDark ? "latte" : "mocha")}
  />
</header>

<nav class="wide-only" aria-label="Groups">
  {#each groups as [group, items] (group)}
    <a class="row" href="#{anchorOf(group)}">
      <span class="grow">{group}</span>
      <span class="muted small tabular">{items.length}</span>
    </a>
  {/each}
</nav>

<main class="stack">
  <Loaded from={reference}>
    {#snippet children({ problem })}
      {#if text.trim() === ""}
        <Basics {problem} />
      {:else if found.length > 0}
        <p class="muted small" role="status">
          {counted(found.length, "result")}{isByField ? ", by the names of fields" : ""}
        </p>
      {/if}
      {#each groups as [group, items] (group)}
        <div id={anchorOf(group)}>
          <Card title={group} isFlush>
            {#each items as item (item.id)}
              <ItemRow {item} isOpen={isOpen[item.id] ?? false} ontoggle={(next) => toggle(item.id, next)} />
            {/each}
          </Card>
        </div>
      {:else}
        <Empty
          icon={SearchX}
          title="Nothing matches"
          detail="Try part of a path, a role or a field's name."
        />
      {/each}
    {/snippet}
  </Loaded>
</main>
<div class="toasts"><Toasts /></div>

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 1;
    flex-wrap: wrap;
    gap: 0 var(--s1);
    padding: var(--s1) var(--s1) var(--s2);
    border-bottom: 1px solid var(--line);
    background: var(--chrome);
  }
  .home {
    justify-content: center;
    width: var(--touch);
    height: var(--touch);
  }
  h1 {
    flex: 1;
    font-size: var(--text-l);
    letter-spacing: -0.02em;
  }
  .search {
    flex-basis: 100%;
    order: 1;
    padding: 0 var(--s2);
  }
  nav {
    position: fixed;
    inset: var(--header) auto 0 0;
    width: var(--sidebar);
    padding: var(--s2);
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: var(--chrome);
  }
  nav a {
    min-height: var(--touch);
    padding: 0 var(--s3);
    border-radius: var(--radius);
  }
  nav a:hover {
    background: var(--raised);
  }
  main {
    max-width: 1180px;
    padding: var(--s3);
  }
  .toasts {
    --tab-bar: 0px;
  }

  @media (min-width: 900px) {
    header {
      height: var(--header);
      gap: var(--s2);
      padding: 0 var(--s3);
    }
    h1 {
      flex: none;
    }
    .version {
      flex: 1;
    }
    .search {
      flex: 0 1 420px;
      order: 0;
    }
    main {
      margin-left: var(--sidebar);
      padding: var(--s5);
    }
  }
</style>
