<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import { chairsOf, type SeatedTable } from "../seated.ts";
  import HeadCount from "./HeadCount.svelte";
  import { BUTTON_RADIUS, buttonPoint, DRAWING, PLATE, seatPoint } from "./oval.ts";
  import { usePlan } from "./plan.ts";
  import Seat from "./Seat.svelte";

  let { table }: { table: SeatedTable } = $props();
  const plan = usePlan();
  const id = $props.id();
  const { width, height } = DRAWING;
  const button = $derived(table.button === null ? undefined : buttonPoint(table.seats, table.button));
</script>

{#snippet heading()}
  <strong class="truncate">{table.name}</strong>
  <HeadCount {table} />
{/snippet}

<section aria-label={table.name} data-table>
  <svg viewBox="{-width / 2} {-height / 2} {width} {height}" aria-hidden="true">
    <radialGradient {id}>
      <stop offset="0.2" class="lit" />
      <stop offset="1" class="shaded" />
    </radialGradient>
    <rect class="rail" x="-152" y="-102" width="304" height="204" rx="102" />
    <rect class="felt" x="-141" y="-91" width="282" height="182" rx="91" fill="url(#{id})" />
    <rect class="line" x="-108" y="-58" width="216" height="116" rx="58" />
    {#if button}
      <g class="dealer" style:transform="translate({button.x}px, {button.y}px)">
        <circle r={BUTTON_RADIUS} />
        <text y="4">D</text>
      </g>
    {/if}
  </svg>
  {#if plan.openSheet}
    <button type="button" class="middle" aria-haspopup="dialog" onclick={() => plan.openSheet?.(table)}>
      {@render heading()}
      <Ellipsis size={16} />
    </button>
  {:else}
    <div class="middle">{@render heading()}</div>
  {/if}
  {#each chairsOf(table) as chair (chair.number)}
    <div
      class="place"
      style:left="{50 + (100 * seatPoint(table.seats, chair.number).x) / width}%"
      style:top="{50 + (100 * seatPoint(table.seats, chair.number).y) / height}%"
      style:width="{(100 * PLATE.width) / width}%"
      style:height="{(100 * PLATE.height) / height}%"
    >
      <Seat {chair} isTabStop={chair.number === 1} />
    </div>
  {/each}
</section>

<style>
  section {
    --name-size: clamp(0.75rem, 3.6cqw, 1rem);
    --plate-shadow: 0 2px 6px color-mix(in srgb, var(--scrim) 55%, transparent);
    position: relative;
    container-type: inline-size;
  }
  svg {
    display: block;
    width: 100%;
  }
  .rail {
    fill: var(--rail);
    stroke: color-mix(in srgb, var(--line-strong) 60%, transparent);
  }
  .lit {
    stop-color: var(--felt);
  }
  .shaded {
    stop-color: var(--felt-edge);
  }
  .felt,
  .line {
    stroke: color-mix(in srgb, var(--accent) 22%, transparent);
  }
  .line {
    fill: none;
  }
  .dealer {
    fill: var(--text);
    transition: transform 240ms ease-out;
  }
  text {
    fill: var(--panel);
    font-size: 11px;
    font-weight: 800;
    text-anchor: middle;
  }
  .place,
  .middle {
    position: absolute;
    transform: translate(-50%, -50%);
  }
  .middle {
    --muted: var(--text);
    top: 50%;
    left: 50%;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 34%;
    min-height: 64px;
    align-content: center;
    justify-items: center;
    border-radius: 24px;
    line-height: 1.25;
  }
  strong {
    max-width: 100%;
    font-size: clamp(1rem, 5cqw, 1.375rem);
    letter-spacing: -0.01em;
  }
  @media (hover: hover) {
    button:hover {
      background: color-mix(in srgb, var(--text) 8%, transparent);
    }
  }
</style>
