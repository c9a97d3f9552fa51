import type { Field } from "#domain/structures/paste/cells.ts";
import { fieldsBetween } from "./columns.ts";
import type { Editor } from "./editor.svelte.ts";

export const SHORTCUTS = [
  ["Arrows, Tab, Enter", "Move; with Shift, arrows select"],
  ["F2", "Edit inside the cell"],
  ["Esc", "Take back the typing; then Tab leaves the grid"],
  ["Ctrl+Enter", "Insert a level below; with Shift, above"],
  ["Ctrl+B", "Insert a break below; with Shift, above"],
  ["Alt+↑, Alt+↓", "Move rows; with Shift, duplicate them"],
  ["Ctrl+Delete", "Delete rows"],
  ["Ctrl+D", "Fill down"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ["Ctrl+A, C, X, V", "Select all, copy, cut, paste"],
] as const;

/** What the keys remember between presses. */
export interface KeyMode {
  /** Left and right move the caret, not the cursor. */
  isInText: boolean;
  isLeaving: boolean;
  /** Where a run of Tabs began, which is where Enter returns to. */
  tabStart?: Field;
}

/** Acts on a key in the grid. False leaves it to the browser. */
export function pressKey(
  event: KeyboardEvent,
  editor: Editor,
  fields: readonly Field[],
  mode: KeyMode,
  isReadonly: boolean,
): boolean {
  const { shiftKey: isShift, altKey: isAlt } = event;
  const isCtrl = (event.ctrlKey || event.metaKey) && !isAlt;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const { cursor, corner, top, bottom } = editor;
  const { isLeaving, tabStart } = mode;
  const last = { row: editor.rows.length - 1, column: fields.length - 1 };
  const go = (row: number, column: number, isExtending = false): true => {
    editor.select(
      { row, field: fields[Math.max(0, Math.min(column, last.column))] ?? cursor.field },
      isExtending,
    );
    Object.assign(mode, { isInText: false, tabStart: undefined });
    return true;
  };
  if (key !== "Shift") mode.isLeaving = false;

  const selected = fieldsBetween(fields, cursor.field, corner?.field);
  const edits: Record<string, (() => void) | false> = isCtrl
    ? {
        z: () => (isShift ? editor.redo() : editor.undo()),
        y: () => editor.redo(),
        d: () => editor.fillDown(selected),
        b: () => editor.insert("break", isShift ? top : bottom + 1),
        Enter: () => editor.insert("round", isShift ? top : bottom + 1),
        Delete: !mode.isInText && (() => editor.remove()),
      }
    : {
        ArrowUp: isAlt && (() => (isShift ? editor.duplicate() : editor.move(-1))),
        ArrowDown: isAlt && (() => (isShift ? editor.duplicate() : editor.move(1))),
        Delete: corner !== undefined && (() => editor.fill(selected, () => "")),
        Backspace: corner !== undefined && (() => editor.fill(selected, () => "")),
      };
  const edit = edits[key];
  if (edit && !isReadonly) {
    edit();
    mode.isInText = false;
    return true;
  }

  const column = fields.indexOf(cursor.field);
  if (key === "Escape") {
    mode.isLeaving = true;
    return editor.cancelTyping() || (corner !== undefined && go(cursor.row, column));
  }
  if (key === "Enter") return go(cursor.row + (isShift ? -1 : 1), fields.indexOf(tabStart ?? cursor.field));
  if (key === "Tab") {
    const next = cursor.row * fields.length + column + (isShift ? -1 : 1);
    if (isLeaving || next < 0 || next >= editor.rows.length * fields.length) return false;
    const row = Math.floor(next / fields.length);
    go(row, next % fields.length);
    if (row === cursor.row) mode.tabStart = tabStart ?? cursor.field;
    return true;
  }
  if (isCtrl && key === "a" && !mode.isInText) {
    go(0, 0);
    return go(last.row, last.column, true);
  }

  const far = isCtrl ? 1000 : 1;
  const steps: Record<string, [number, number]> = {
    ArrowUp: [-far, 0],
    ArrowDown: [far, 0],
    PageUp: [-10, 0],
    PageDown: [10, 0],
    ...(!mode.isInText && {
      ArrowLeft: [0, -far],
      ArrowRight: [0, far],
      Home: [isCtrl ? -far : 0, -99],
      End: [isCtrl ? far : 0, 99],
    }),
  };
  const step = steps[key];
  if (!step || isAlt) return false;
  const from = (isShift && corner) || cursor;
  return go(from.row + step[0], fields.indexOf(from.field) + step[1], isShift);
}
