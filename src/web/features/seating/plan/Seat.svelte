<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import Lock from "@lucide/svelte/icons/lock";
  import Timer from "@lucide/svelte/icons/timer";
  import type { Chair } from "../seated.ts";
  import { usePlan } from "./plan.ts";
  import { keyOf } from "./selection.svelte.ts";

  interface Props {
    chair: Chair;
    /** A list has no felt for the dealer button to lie on, and hundreds of plates would be noise. */
    isInList?: boolean;
    /** Tab stops at one seat of a table, and the arrows reach the rest. */
    isTabStop: boolean;
  }

  let { chair, isInList, isTabStop }: Props = $props();
  const { selection, drag, isFound } = usePlan();
  const { table, number, entry, isBlocked } = $derived(chair);
  const [firstName, ...otherNames] = $derived(entry?.name.split(" ") ?? []);
  const hasButton = $derived(table.button === number);
  const isSelected = $derived(selection.is(chair));
  const isTarget = $derived(selection.isHolding && !isBlocked && !isSelected);
  const label = $derived(
    [
      `Seat ${number}`,
      entry?.name ?? (isBlocked ? "blocked" : "free"),
      entry?.isLocked && "locked",
      entry?.isServingPenalty && "serving a penalty",
      hasButton && "button",
    ]
      .filter(Boolean)
      .join(", "),
  );
</script>

<button
  type="button"
  class={{
    listed: isInList,
    taken: entry,
    blocked: isBlocked,
    found: entry && isFound(entry.id),
    target: isTarget,
    over: isTarget && drag.over?.table.id === table.id && drag.over.number === number,
  }}
  data-chair={keyOf(chair)}
  aria-label={label}
  aria-pressed={isSelected}
  title={entry?.name}
  tabindex={isTabStop ? 0 : -1}
  onclick={() => selection.tap(chair)}
>
  <span class="plate">
    {#if entry}
      <span class="number tabular">{number}</span>
      <span class="truncate first">{firstName}</span>
      {#if otherNames.length > 0}<span class="truncate rest">{otherNames.join(" ")}</span>{/if}
    {:else}
      <span class="row tabular empty">
        {#if isBlocked}<Ban size={13} />{/if}{number}
      </span>
    {/if}
    <span class="marks">
      {#if entry?.isServingPenalty}<span data-tone="danger"><Timer size={10} strokeWidth={3} /></span>{/if}
      {#if entry?.isLocked}<span data-tone="warning"><Lock size={10} strokeWidth={3} /></span>{/if}
    </span>
    {#if isInList && hasButton}<span class="dealer">D</span>{/if}
  </span>
</button>

<style>
  button {
    display: grid;
    width: 100%;
    min-width: var(--touch);
    height: 100%;
    min-height: 48px;
    padding: 4px 1px;
    outline: none;
    font-size: var(--name-size, var(--text-s));
    line-height: 1.2;
    text-align: center;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .plate {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0 4px;
    border: 1px dashed var(--line-strong);
    border-radius: 10px;
    background: var(--panel);
    color: var(--muted);
    transition:
      transform var(--quick),
      box-shadow var(--quick);
  }
  .taken .plate {
    border: 1px solid color-mix(in srgb, var(--line-strong) 55%, transparent);
    background: var(--plate);
    box-shadow: var(--plate-shadow, none);
    color: var(--text);
  }
  button:not(.taken, .listed) .plate {
    width: 40px;
    height: 40px;
    padding: 0;
    place-self: center;
    border-radius: 50%;
  }
  .listed.taken {
    text-align: left;
  }
  :where(.listed).taken .plate {
    padding: 0 2px 0 22px;
    border-color: transparent;
    background: none;
  }
  .listed .number {
    top: 3px;
    left: 3px;
    background: var(--raised);
    box-shadow: none;
    color: var(--text);
  }
  .listed .marks {
    top: 2px;
    right: 10px;
  }
  .blocked .plate {
    border: 1px solid var(--line);
    background: repeating-linear-gradient(135deg, var(--panel) 0 5px, var(--raised) 5px 7px);
  }
  .first {
    font-weight: 600;
  }
  .rest {
    font-size: 0.92em;
  }
  .empty {
    justify-content: center;
    gap: 2px;
    font-weight: 600;
  }
  .number,
  .dealer,
  .marks > span {
    display: grid;
    min-width: 16px;
    height: 16px;
    place-items: center;
    border-radius: 8px;
    background: var(--tone);
    color: var(--on-colour);
    font-size: 10px;
    font-weight: 700;
  }
  .number {
    position: absolute;
    top: -9px;
    left: -5px;
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--muted);
  }
  .marks {
    position: absolute;
    top: -6px;
    right: -2px;
    display: flex;
    gap: 2px;
  }
  .dealer {
    position: absolute;
    bottom: 1px;
    left: 3px;
    background: var(--text);
    color: var(--panel);
  }
  .found .plate {
    border-color: var(--warning);
    background: color-mix(in srgb, var(--warning) 18%, var(--panel));
    box-shadow: 0 0 0 1px var(--warning);
  }
  .target:not(.taken) .plate {
    border: 1px solid var(--info);
    background: color-mix(in srgb, var(--info) 12%, var(--panel));
    color: var(--info);
  }
  .over .plate {
    box-shadow: 0 0 0 3px var(--info);
    transform: scale(1.06);
  }
  button[aria-pressed="true"] .plate {
    border: 1px solid var(--info);
    background: var(--info);
    color: var(--on-colour);
  }
  .taken[aria-pressed="true"] {
    touch-action: none;
  }
  button:focus-visible .plate {
    outline: 2px solid var(--info);
    outline-offset: 2px;
  }
  @media (hover: hover) {
    button:hover .plate {
      border-color: var(--info);
    }
  }
</style>
