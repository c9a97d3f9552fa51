<script lang="ts">
  import UserRound from "@lucide/svelte/icons/user-round";
  import { page } from "$app/state";
  import { PaletteButton } from "#web/features/palette/index.ts";
  import { session, venue } from "#web/platform/index.ts";
  import { Badge, Logo } from "#web/ui/index.ts";
  import { menu } from "./menu.ts";
  import {
    isAt,
    isOffered,
    needsLook,
    offeredGroups,
    tabs,
    tournamentPages,
    waitingAt,
    type Destination,
  } from "./navigation.ts";
</script>

{#snippet links(destinations: Destination[])}
  {#each destinations.filter(isOffered) as destination (destination.href)}
    {const isHere = $derived(isAt(page.url.pathname, destination))}
    <a
      class={["row", { pinned: needsLook(destination) }]}
      href={destination.href}
      aria-current={isHere ? "page" : undefined}
      {@attach (link) => (isHere ? link.scrollIntoView({ block: "nearest" }) : undefined)}
    >
      <destination.icon size={17} />
      <span class="truncate grow">{destination.label}</span>
      {#if needsLook(destination)}<Badge tone="danger">Fault</Badge>{/if}
      {#if waitingAt(destination) > 0}<Badge tone="warning">{waitingAt(destination)}</Badge>{/if}
    </a>
  {/each}
{/snippet}

<nav class="wide-only" aria-label="Main">
  <div class="row venue"><Logo /><strong class="truncate">{venue.current.name}</strong></div>
  <div class="search"><PaletteButton {menu} /></div>
  {@render links([...tabs, ...tournamentPages])}
  {#each offeredGroups() as { title, pages } (title)}
    <p class="eyebrow">{title}</p>
    {@render links(pages)}
  {/each}
  <span class="grow"></span>
  {@render links([{ label: session.operator?.name ?? "", href: "/more", icon: UserRound, role: "viewer" }])}
</nav>

<style>
  nav {
    position: fixed;
    inset: 0 auto 0 0;
    display: flex;
    flex-direction: column;
    gap: 1px;
    width: var(--sidebar);
    padding: 0 var(--s2) var(--s2);
    overflow-y: auto;
    scroll-padding-block: calc(var(--touch) + var(--s2));
    border-right: 1px solid var(--line);
    background: var(--chrome);
  }
  .venue {
    flex: none;
    gap: 10px;
    height: var(--header);
    padding: 0 6px;
  }
  .search {
    margin-bottom: var(--s2);
  }
  p {
    margin: var(--s5) var(--s3) var(--s1);
  }
  a {
    flex: none;
    gap: var(--s3);
    min-height: var(--touch);
    padding: 0 var(--s3);
    border-radius: var(--radius);
    outline-offset: -2px;
    color: var(--muted);
    font-weight: 500;
  }
  /* The list is longer than a laptop's screen, and a fault must show wherever it is scrolled to. */
  .pinned {
    position: sticky;
    bottom: 0;
    background: var(--chrome);
    box-shadow: 0 var(--s2) var(--chrome);
  }
  a:hover {
    color: var(--text);
  }
  a[aria-current] {
    background: var(--raised);
    color: var(--text);
  }
</style>
