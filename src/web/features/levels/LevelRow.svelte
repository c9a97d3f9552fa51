<script lang="ts">
  import EllipsisVertical from "@lucide/svelte/icons/ellipsis-vertical";
  import GripVertical from "@lucide/svelte/icons/grip-vertical";
  import type { Snippet } from "svelte";
  import { cellText, COLUMNS, FIELDS, type Field } from "#domain/structures/paste/cells.ts";
  import { levelFaults, type CellFaults } from "#domain/structures/paste/faults.ts";
  import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import type { Row } from "./editor.svelte.ts";
  import { unpayable } from "./suggest.ts";

  interface Props {
    row: Row;
    index: number;
    name: string;
    number: number;
    startSeconds: number;
    fields: readonly Field[];
    selected: readonly Field[] | undefined;
    /** The field that holds the grid's one input. */
    cursor: Field | undefined;
    refused: CellFaults | undefined;
    chipStep: number;
    gameType: string;
    isNarrow: boolean;
    isReadonly: boolean;
    isCurrent: boolean;
    /** Half-typed text is no fault yet. */
    isTyping: boolean;
    drop: "above" | "below" | undefined;
    input: Snippet<[{ "aria-invalid": boolean; "aria-describedby": string | undefined }]>;
  }

  let {
    row,
    index,
    name,
    number,
    startSeconds,
    fields,
    selected,
    cursor,
    refused,
    chipStep,
    gameType,
    isNarrow,
    isReadonly,
    isCurrent,
    isTyping,
    drop,
    input,
  }: Props = $props();
  const id = $props.id();
  const isBreak = $derived(row.level.levelType === "break");
  const faults = $derived({ ...(isTyping ? {} : levelFaults(row)), ...refused });
  const faulty = $derived(FIELDS.filter((field) => faults[field]));
  const odd = $derived(isTyping ? [] : unpayable(row.level, chipStep));
  const start = $derived(
    `${Math.floor(startSeconds / 3600)}:${String(Math.floor(startSeconds / 60) % 60).padStart(2, "0")}`,
  );
  // Below five minutes, "1:30" would read as hours.
  const hasSeconds = $derived(row.level.durationSeconds % 60 > 0 && row.level.durationSeconds > 300);
  const isWords = (field: Field): boolean => field === "game" || field === "notes";

  function write(chips: number): string {
    const isLong = chips >= (isNarrow ? 1e6 : 1e7) && chips % 1000 === 0;
    return formatNumber(chips, isLong ? { notation: "compact", maximumFractionDigits: 3 } : undefined);
  }

  /** An amount stays on the line of its name. */
  const unbroken = (text: string): string => text.replaceAll(" ", "\u00a0").replaceAll("-", "-\u2060");
  const aside = $derived(
    FIELDS.filter((field) => !fields.includes(field) && cellText(row, field) !== "")
      .toSorted((a, b) => Number(b === "game") - Number(a === "game"))
      .map((field) =>
        isWords(field)
          ? cellText(row, field)
          : unbroken(`${COLUMNS[field].label} ${cellText(row, field, write)}`),
      )
      .join("\u00a0· "),
  );
</script>

{#snippet place()}
  <span>
    {#if !isBreak}<b>{number}</b>{/if}{#if isNarrow}<small>{start}</small>{/if}
  </span>
{/snippet}

<div
  role="row"
  class={["level", drop, { break: isBreak, current: isCurrent, narrow: isNarrow }]}
  data-row={index}
  aria-current={isCurrent || undefined}
>
  <div role="rowheader">
    {#if isReadonly}
      <span class="unseen">{name}</span>
      <div class="place" aria-hidden="true">{@render place()}</div>
    {:else}
      <button
        type="button"
        class="place"
        tabindex="-1"
        aria-label={name}
        title="Drag to move, or press for more"
        data-handle
      >
        {#if isNarrow}<EllipsisVertical size={14} />{:else}<GripVertical size={14} />{/if}
        {@render place()}
      </button>
    {/if}
  </div>
  {#if !isNarrow}<div role="gridcell" class="start">{start}</div>{/if}
  {#each fields as field, column (field)}
    <div
      role="gridcell"
      tabindex={cursor === field ? undefined : -1}
      class={[
        "cell",
        {
          words: isWords(field) || (isBreak && column === 0),
          odd: odd.some((each) => each === field),
          wrong: faults[field],
        },
      ]}
      data-field={field}
      aria-selected={selected?.includes(field)}
      aria-invalid={cursor !== field && faults[field] ? true : undefined}
    >
      {#if cursor === field}
        {@render input({
          "aria-invalid": faults[field] !== undefined,
          "aria-describedby": faults[field] && `${id}-${field}`,
        })}
      {/if}
      {#if isBreak && column === 0}<b>Break</b>
      {:else if field === "game" && !isBreak && cellText(row, field) === ""}<span class="truncate muted">
          {gameType}
        </span>
      {:else if field === "length" && !row.unread.length && hasSeconds}{formatCountdown(
          row.level.durationSeconds * 1000,
        )}
      {:else}<span class="truncate">{cellText(row, field, write)}</span>{/if}
    </div>
  {/each}
  {#if aside || faulty.length > 0 || odd.length > 0}
    <div role="gridcell" class="under" data-more={isReadonly ? undefined : true}>
      {#if aside}<p class="muted">{aside}</p>{/if}
      {#each faulty as field (field)}
        <p id="{id}-{field}" class="fault" role="alert">{COLUMNS[field].label}: {faults[field]}</p>
      {/each}
      {#if odd[0]}<p class="warning">
          The chips still in play cannot make {cellText(row, odd[0], formatNumber)}.
        </p>{/if}
    </div>
  {/if}
</div>

<style>
  .level {
    display: grid;
    grid-template-columns: var(--template);
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
    user-select: none;
    content-visibility: auto;
    contain-intrinsic-height: auto var(--touch);
  }
  .break {
    background: color-mix(in srgb, var(--break) 9%, transparent);
  }
  .break b {
    color: var(--break);
  }
  .current {
    background: color-mix(in srgb, var(--accent) 12%, transparent);
    box-shadow: inset 3px 0 var(--accent);
  }
  .above {
    box-shadow: inset 0 3px var(--info);
  }
  .below {
    box-shadow: inset 0 -3px var(--info);
  }
  b {
    font-weight: 600;
    white-space: nowrap;
  }
  .place {
    display: flex;
    align-items: center;
    width: 100%;
    height: var(--touch);
    padding-left: var(--s1);
    color: var(--muted);
  }
  button {
    cursor: grab;
  }
  .place span {
    display: grid;
    flex: 1;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }
  .place b {
    color: var(--text);
  }
  small {
    font-size: 0.6875rem;
  }
  .narrow .place {
    padding: 0;
  }
  .start,
  .cell {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    min-width: 0;
    height: var(--touch);
    padding: 0 var(--s2);
  }
  .start {
    color: var(--muted);
    font-size: var(--text-s);
    white-space: nowrap;
  }
  .cell {
    position: relative;
    outline: none;
    box-shadow: inset 1px 0 var(--line);
    text-align: right;
    cursor: cell;
  }
  .narrow .cell {
    padding: 0 5px 0 0;
    font-size: 0.875rem;
  }
  .words,
  .narrow .words {
    justify-content: flex-start;
    padding-left: var(--s2);
    text-align: left;
  }
  .cell[aria-selected="true"] {
    background: color-mix(in srgb, var(--info) 16%, transparent);
  }
  .odd,
  .warning {
    color: var(--warning);
  }
  .wrong {
    box-shadow: inset 0 0 0 2px var(--danger);
  }
  .fault {
    color: var(--danger);
  }
  .under {
    grid-column: 2 / -1;
    padding: 2px var(--s2) 6px;
    font-size: var(--text-xs);
  }
  [data-more] {
    cursor: pointer;
  }
</style>
