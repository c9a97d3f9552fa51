<script lang="ts">
  import { page } from "$app/state";
  import { words } from "../words/index.ts";

  /** The tabs that have several pages. The switch between them is down where the thumb is. */
  const PAIRS = [
    { rankings: "rankings", seats: "seats" },
    { events: "upcoming", league: "league", rules: "rules" },
  ] as const;

  const here = $derived(page.url.pathname.split("/")[2] ?? "");
  const pair = $derived(PAIRS.find((each) => Object.hasOwn(each, here)));
</script>

{#if pair}
  <div class="pair">
    {#each Object.entries(pair) as [path, word] (path)}
      <a href="/play/{path}" aria-current={path === here ? "page" : undefined}>{words.current[word]}</a>
    {/each}
  </div>
{/if}

<style>
  .pair {
    position: sticky;
    bottom: calc(var(--tab-bar) + var(--s3));
    display: grid;
    grid-auto-flow: column;
    margin: auto auto 0;
    padding: 3px;
    border: 1px solid var(--line-strong);
    border-radius: 99px;
    background: var(--chrome);
    box-shadow: 0 4px 20px rgb(0 0 0 / 22%);
  }
  a {
    display: grid;
    min-height: var(--touch);
    padding: 0 18px;
    border-radius: 99px;
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
    place-items: center;
  }
  [aria-current] {
    background: var(--text);
    color: var(--page);
  }
</style>
