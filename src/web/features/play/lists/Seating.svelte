<script lang="ts">
  import { page } from "$app/state";
  import { isUnseated } from "#client/progress/stage.ts";
  import Bracket from "../bracket/Bracket.svelte";
  import type { Scene } from "../parts/scene.ts";
  import SeatList from "./SeatList.svelte";
  import TableList from "./TableList.svelte";

  /** Who sits where, in each of the orders that the format calls for. */
  let { scene }: { scene: Scene } = $props();

  const { tournament, messages } = $derived(scene);
  const orders = $derived.by(() => {
    const { kind, rounds, days } = tournament.format;
    const { byName, byTable, bracket, tables } = messages.format;
    if (rounds?.current) return { name: byName, round: kind === "headsUp" ? bracket : tables };
    return days && !isUnseated(tournament) ? { name: byName, table: byTable } : {};
  });
  const asked = $derived(page.url.searchParams.get("by") ?? "name");
  const order = $derived(Object.hasOwn(orders, asked) ? asked : "name");
</script>

{#if "name" in orders}
  <div class="orders panel">
    {#each Object.entries(orders) as [by, label] (by)}
      <a
        href="/play/seats?by={by}"
        aria-current={by === order ? "page" : undefined}
        data-sveltekit-replacestate
      >
        {label}
      </a>
    {/each}
  </div>
{/if}
{#if order === "round"}
  <Bracket {scene} />
{:else if order === "table"}
  <TableList {scene} />
{:else}
  <SeatList {scene} />
{/if}

<style>
  .orders {
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding: 3px;
  }
  a {
    display: grid;
    min-height: var(--touch);
    border-radius: 14px;
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
    place-items: center;
  }
  [aria-current] {
    background: color-mix(in srgb, var(--text) 11%, transparent);
    color: var(--text);
  }
</style>
