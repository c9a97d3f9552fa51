<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import { groupBy } from "#domain/lists.ts";
  import Blank from "../parts/Blank.svelte";
  import type { Scene } from "../parts/scene.ts";
  import Waiting from "../parts/Waiting.svelte";
  import { api } from "../venue/connection.svelte.ts";
  import { words } from "../words/index.ts";
  import { paged } from "./paged.svelte.ts";

  let { scene }: { scene: Scene } = $props();

  const seats = paged((query) =>
    api.call("GET /tournaments/{id}/public/seats", {
      id: scene.tournament.id,
      query: { ...query, order: "table" },
    }),
  );
  const hasMore = $derived((seats.items?.length ?? 0) < seats.total);
  // Half a table would look like the whole of it.
  const tables = $derived(
    [...groupBy(seats.items ?? [], ({ tableName }) => tableName)].slice(0, hasMore ? -1 : undefined),
  );
</script>

{#if !seats.items}
  <Waiting />
{:else if seats.total === 0}
  <Blank icon={Armchair} title={words.current.noSeats} />
{/if}
{#each tables as [tableName, players] (tableName)}
  <h2 class="eyebrow">{tableName}</h2>
  <ul class="panel lines" aria-label={tableName}>
    {#each players as { seat, name, count } (seat)}
      <li>
        <span class="seat tabular">{seat}</span>
        <span class={["grow name", { muted: name === null }]}>{name ?? scene.messages.anonymous}</span>
        {#if count}<span class="amount">{scene.formats.number(count.stack)}</span>{/if}
      </li>
    {/each}
  </ul>
{/each}
{#if hasMore}<button class="action" onclick={seats.showMore}>{words.current.showMore}</button>{/if}

<style>
  .seat {
    flex: none;
    width: 1.25em;
    color: var(--accent);
    font-weight: 650;
    text-align: center;
  }
</style>
