<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { RoomTableView } from "#contract/room.ts";
  import { range } from "#domain/lists.ts";

  interface Props {
    table: Omit<RoomTableView, "id"> & { blockedSeats?: number[] };
    /** Given where the tile is a choice that stays on or off. */
    isChosen?: boolean;
    onclick?: () => unknown;
  }

  let { table, isChosen, onclick }: Props = $props();
  const blocked = $derived(table.blockedSeats ?? []);
  const angles = $derived(range(1, table.seats).map((seat) => ((seat - 0.5) / table.seats) * 2 * Math.PI));
</script>

<button
  type="button"
  class={{ chosen: isChosen }}
  data-tone={table.heldBy ? "info" : isChosen ? "success" : "neutral"}
  aria-pressed={isChosen}
  disabled={!onclick}
  {onclick}
>
  <svg class="plan" viewBox="-36 -23 72 46" aria-hidden="true">
    <ellipse rx="25" ry="13" />
    {#each angles as angle, index (angle)}<circle
        class={{ blocked: blocked.includes(index + 1) }}
        cx={32 * Math.sin(angle)}
        cy={-19.5 * Math.cos(angle)}
        r="2.8"
      />{/each}
  </svg>
  {#if isChosen}<span class="toned tick"><Check size={16} /></span>{/if}
  <strong class="truncate">{table.name}</strong>
  <span class={["small truncate", table.heldBy ? "toned" : "muted"]}>
    {table.heldBy?.name ?? `${table.seats - blocked.length} seats`}
  </span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: var(--s2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    text-align: center;
    line-height: 1.3;
  }
  .chosen {
    border-color: var(--tone);
  }
  @media (hover: hover) {
    button:enabled:hover {
      border-color: var(--tone);
    }
  }
  .plan {
    width: min(100%, var(--plan, 64px));
    margin: var(--s1) auto;
    fill: var(--tone);
  }
  ellipse {
    fill: var(--tint);
    stroke: var(--tone);
  }
  .blocked {
    fill: none;
    stroke: var(--danger);
  }
  .tick {
    position: absolute;
    top: 16%;
    right: 0;
    left: 0;
    line-height: 32px;
  }
</style>
