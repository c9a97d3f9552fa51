<script lang="ts">
  import { flushSync, type Snippet } from "svelte";
  import { readBlock } from "#domain/structures/paste/block.ts";
  import { cellText, COLUMNS, hasField, isStake, type Field } from "#domain/structures/paste/cells.ts";
  import type { CellFaults } from "#domain/structures/paste/faults.ts";
  import { writeBlock, writeSheet } from "#domain/structures/paste/write-sheet.ts";
  import { pastedText } from "./clipboard.ts";
  import { fieldsBetween, SHORT_LABELS } from "./columns.ts";
  import { createDrag, rowOf } from "./drag.svelte.ts";
  import type { Cell, Editor, Row } from "./editor.svelte.ts";
  import { pressKey, type KeyMode } from "./keys.ts";
  import LevelRow from "./LevelRow.svelte";
  import { GAMES } from "./rotation.ts";
  import { chipSteps } from "./suggest.ts";

  interface Props {
    editor: Editor;
    fields: readonly Field[];
    template: string;
    refused: Record<number, CellFaults>;
    gameType: string;
    currentId: number | undefined;
    isNarrow: boolean;
    isReadonly: boolean;
    onopen: () => void;
    onsheet: (text: string) => void;
    toolbar: Snippet;
  }

  let {
    editor,
    fields,
    template,
    refused,
    gameType,
    currentId,
    isNarrow,
    isReadonly,
    onopen,
    onsheet,
    toolbar,
  }: Props = $props();
  const id = $props.id();
  const drag = $derived(createDrag(editor));
  const mode: KeyMode = { isInText: false, isLeaving: false };
  let grid = $state<HTMLElement>();
  /** The text as typed, for as long as its row stands: "1.5k" must not turn into 1500 under the caret. */
  let typed = $state.raw<{ text: string; row: Row | undefined; cell: Cell }>();

  const row = $derived(editor.rows[editor.cursor.row]);
  const field = $derived(editor.cursor.field);
  const own = $derived(typed?.row === row && typed?.cell === editor.cursor ? typed : undefined);
  const selected = $derived(fieldsBetween(fields, field, editor.corner?.field));
  const steps = $derived(chipSteps(editor.levels, editor.chips()));

  $effect(() => {
    if (!fields.includes(field)) editor.select({ row: editor.cursor.row, field: "smallBlind" });
  });

  /** Draws first and focuses at once: a phone opens its keyboard only during the tap itself. */
  export function focus(): void {
    flushSync();
    const input = grid?.querySelector("input");
    input?.focus({ preventScroll: true });
    input?.select();
    grid
      ?.querySelector(`[data-row="${(editor.corner ?? editor.cursor).row}"]`)
      ?.scrollIntoView({ block: "nearest" });
  }

  function cellOf({ target }: Event): Cell | undefined {
    const name = (target as Element).closest<HTMLElement>("[data-field]")?.dataset.field;
    return name ? { row: rowOf(target) ?? 0, field: name as Field } : undefined;
  }

  function type(text: string): void {
    editor.corner = undefined;
    editor.type(field, text);
    typed = { text, row: editor.rows[editor.cursor.row], cell: editor.cursor };
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLInputElement) || event.isComposing) return;
    if (event.key === "F2") {
      mode.isInText = true;
      event.target.setSelectionRange(event.target.value.length, event.target.value.length);
    } else if (pressKey(event, editor, fields, mode, isReadonly)) {
      event.preventDefault();
      event.stopPropagation();
      focus();
    }
  }

  function onmousedown(event: MouseEvent): void {
    const cell = cellOf(event);
    if (!cell || event.button !== 0) return;
    if (event.target === document.activeElement && !editor.corner) {
      mode.isInText = true;
      return;
    }
    event.preventDefault();
    Object.assign(mode, { isInText: false, tabStart: undefined });
    editor.select(cell, event.shiftKey);
    focus();
  }

  function onmousemove(event: MouseEvent): void {
    const cell = event.buttons === 1 && !mode.isInText && drag.target === undefined && cellOf(event);
    const { row, field } = editor.corner ?? editor.cursor;
    if (cell && (cell.row !== row || cell.field !== field)) editor.select(cell, true);
  }

  /** The form puts the focus on the first cell at fault. */
  function onfocusin(event: FocusEvent): void {
    const cell = !(event.target instanceof HTMLInputElement) && cellOf(event);
    if (!cell) return;
    editor.select(cell);
    focus();
  }

  function onpointerdown(event: PointerEvent): void {
    const index = rowOf(event.target);
    if (
      index === undefined ||
      isReadonly ||
      event.button !== 0 ||
      !(event.target as Element).closest("[data-handle]")
    )
      return;
    if (index < editor.top || index > editor.bottom) editor.select({ row: index, field });
    drag.start(event);
  }

  function onclick(event: MouseEvent): void {
    const index = rowOf(event.target);
    if (index === undefined || isReadonly || !(event.target as Element).closest("[data-handle], [data-more]"))
      return;
    editor.select({ row: index, field });
    onopen();
  }

  function oncopy(event: ClipboardEvent): void {
    if (!editor.corner) return;
    const rows = editor.rows.slice(editor.top, editor.bottom + 1);
    const isAll = rows.length === editor.rows.length && selected.length === fields.length;
    event.clipboardData?.setData("text/plain", isAll ? writeSheet(rows) : writeBlock(rows, selected));
    event.preventDefault();
    if (event.type === "cut" && !isReadonly) editor.fill(selected, () => "");
  }

  function onpaste(event: ClipboardEvent): void {
    const text = pastedText(event);
    if (isReadonly || text.trim() === "" || (mode.isInText && !/[\t\n]/.test(text.trim()))) return;
    event.preventDefault();
    const onwards = fields.slice(fields.indexOf(selected[0] ?? field));
    const block = readBlock(text, onwards);
    if (!block) return onsheet(text);
    const [only, ...others] = block.flat();
    if (editor.corner && others.length === 0) editor.fill(selected, () => only ?? "");
    else editor.pasteBlock(onwards, block);
    focus();
  }

  function dropAt(index: number): "above" | "below" | undefined {
    if (drag.target !== index) return undefined;
    return index < editor.top ? "above" : index > editor.bottom ? "below" : undefined;
  }
</script>

{#snippet input(control: { "aria-invalid": boolean; "aria-describedby": string | undefined })}
  <input
    {...control}
    aria-label="{COLUMNS[field].label}, {editor.places[editor.cursor.row]?.name.toLowerCase()}"
    autocomplete="off"
    enterkeyhint="enter"
    inputmode={isStake(field) || field === "colorUp" ? "numeric" : field === "length" ? "decimal" : "text"}
    list={field === "game" || field === "colorUp" ? `${id}-${field}` : undefined}
    readonly={isReadonly || !row || !hasField(row.level, field)}
    value={own?.text ?? (row ? cellText(row, field) : "")}
    oninput={(event) => type(event.currentTarget.value)}
    onfocus={(event) => event.currentTarget.select()}
  />
{/snippet}

<div class={["frame", { narrow: isNarrow, readonly: isReadonly }]} style:--template={template}>
  {#if !isReadonly}<div class="tools">{@render toolbar()}</div>{/if}
  <!-- svelte-ignore a11y_interactive_supports_focus -->
  <div
    role="grid"
    aria-label="Levels"
    aria-readonly={isReadonly}
    aria-multiselectable="true"
    bind:this={grid}
    {onkeydown}
    {onmousedown}
    {onmousemove}
    {onfocusin}
    {onpointerdown}
    {onclick}
    {oncopy}
    {onpaste}
    oncut={oncopy}
    onfocusout={() => queueMicrotask(() => (typed = undefined))}
  >
    <div role="row" class="head">
      <span role="columnheader" class="number">Level</span>
      {#if !isNarrow}<span role="columnheader">Starts</span>{/if}
      {#each fields as each (each)}
        <span role="columnheader" class={{ words: each === "game" || each === "notes" }}>
          {(isNarrow && SHORT_LABELS[each]) || COLUMNS[each].label}
        </span>
      {/each}
    </div>
    {#each editor.rows as each, index (each.id)}
      {const place = $derived(editor.places[index])}
      {const name = $derived(place?.name ?? "")}
      {const number = $derived(place?.number ?? 0)}
      {const startSeconds = $derived(place?.startSeconds ?? 0)}
      <LevelRow
        row={each}
        {index}
        {name}
        {number}
        {startSeconds}
        {fields}
        {gameType}
        {isNarrow}
        {isReadonly}
        {input}
        selected={editor.corner && index >= editor.top && index <= editor.bottom ? selected : undefined}
        cursor={index === editor.cursor.row ? field : undefined}
        refused={refused[index]}
        chipStep={steps[index] ?? 0}
        isCurrent={each.id === currentId}
        isTyping={typed?.row?.id === each.id && typed.cell.row === editor.cursor.row}
        drop={dropAt(index)}
      />
    {/each}
  </div>
</div>
<datalist id="{id}-game">
  {#each GAMES as game (game)}<option value={game}></option>{/each}
</datalist>
<datalist id="{id}-colorUp">
  {#each editor.chips() as value, index (index)}<option {value}></option>{/each}
</datalist>

<style>
  .frame {
    --tools: calc(var(--touch) + var(--s2));
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .readonly {
    --tools: 0px;
  }
  .tools,
  .head {
    position: sticky;
    z-index: 2;
    top: var(--header);
    background: var(--chrome);
  }
  .tools {
    container-type: inline-size;
    display: flex;
    align-items: center;
    height: var(--tools);
    padding: 0 var(--s1);
  }
  .head {
    top: calc(var(--header) + var(--tools));
    display: grid;
    grid-template-columns: var(--template);
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: right;
    white-space: nowrap;
  }
  .head span {
    padding: 6px var(--s2) 6px 0;
  }
  .narrow .head span {
    padding-right: 5px;
  }
  .head .number {
    padding-left: var(--s2);
    text-align: center;
  }
  .head .words {
    padding-left: var(--s2);
    text-align: left;
  }
  .frame :global([data-row]) {
    scroll-margin-top: var(--s6);
  }
  /* It lies over its cell's own text, and shows only while it has the focus. */
  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 0 var(--s2);
    border-radius: 3px;
    outline-offset: -2px;
    background: var(--well);
    font-size: max(var(--text-m), calc(var(--touch) / 3));
    opacity: 0;
    user-select: text;
  }
  .narrow input {
    padding: 0 var(--s1);
  }
  input:focus {
    opacity: 1;
  }
  input:read-only {
    background: none;
    color: transparent;
  }
  input[aria-invalid="true"] {
    outline-color: var(--danger);
  }
</style>
