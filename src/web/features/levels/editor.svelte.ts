import { MAX_LEVELS } from "#domain/structures/levels.ts";
import { fillBlock } from "#domain/structures/paste/block.ts";
import {
  blankLevel,
  cellText,
  hasField,
  withCell,
  type DraftLevel,
  type Field,
  type SheetRow,
} from "#domain/structures/paste/cells.ts";
import { BREAK_SECONDS } from "#domain/structures/paste/read-rows.ts";
import { toast } from "#web/ui/index.ts";
import { suggestLevel } from "./suggest.ts";

export interface Row extends SheetRow {
  id: number;
}

export interface Cell {
  row: number;
  field: Field;
}

interface Snapshot {
  rows: Row[];
  cursor: Cell;
}

const MAX_UNDO = 200;

/** The rows under edit, the selection and the history. Rows are never changed in place, so only those replaced redraw. */
export class Editor {
  rows = $state.raw<Row[]>([]);
  /** The cell typed into, and the far corner of the selection. */
  cursor = $state.raw<Cell>({ row: 0, field: "smallBlind" });
  corner = $state.raw<Cell>();
  past = $state.raw<Snapshot[]>([]);
  future = $state.raw<Snapshot[]>([]);
  readonly levels = $derived(this.rows.map((row) => row.level));
  readonly top = $derived(Math.min(this.cursor.row, this.corner?.row ?? Infinity));
  readonly bottom = $derived(Math.max(this.cursor.row, this.corner?.row ?? 0));
  /** "Level 3" or "Break after level 3", by row. */
  readonly places = $derived.by(() => {
    let [number, startSeconds] = [0, 0];
    return this.levels.map(({ levelType, durationSeconds }) => {
      const name = levelType === "round" ? `Level ${++number}` : `Break after level ${number}`;
      startSeconds += durationSeconds;
      return { name, number, startSeconds: startSeconds - durationSeconds };
    });
  });

  #lastId = 0;
  /** The cell being typed into, and its row as it was: its keystrokes are one step to undo. */
  #typing: { field: Field; row: Row } | undefined;
  readonly #onchange: (before: Row[]) => void;
  readonly chips: () => number[];

  constructor(chips: () => number[], onchange: (before: Row[]) => void) {
    this.chips = chips;
    this.#onchange = onchange;
  }

  readonly create = ({ level, unread }: SheetRow): Row => ({ id: ++this.#lastId, level, unread });

  /** Levels set from outside, which start a new history. */
  load(levels: DraftLevel[]): void {
    this.rows = levels.map((level) => this.create({ level, unread: {} }));
    [this.past, this.future] = [[], []];
    this.select(this.cursor);
  }

  select(cell: Cell, isExtending = false): void {
    const inside = { ...cell, row: Math.max(0, Math.min(cell.row, this.rows.length - 1)) };
    if (isExtending) this.corner = inside;
    else [this.cursor, this.corner] = [inside, undefined];
    this.#typing = undefined;
  }

  #show(rows: Row[]): void {
    const before = this.rows;
    this.rows = rows;
    this.#onchange(before);
  }

  /** False if there is no room for the rows. With `row`, the cursor goes there. */
  change(rows: Row[], row?: number): boolean {
    if (rows.length > MAX_LEVELS) {
      toast.warning(`A structure holds at most ${MAX_LEVELS} levels and breaks.`);
      return false;
    }
    this.past = [...this.past, { rows: this.rows, cursor: this.cursor }].slice(-MAX_UNDO);
    this.future = [];
    this.#typing = undefined;
    this.#show(rows);
    if (row !== undefined) this.select({ ...this.cursor, row });
    return true;
  }

  #travel(to: Snapshot): void {
    this.#show(to.rows);
    this.select(to.cursor);
  }

  undo(): void {
    const to = this.past.at(-1);
    if (!to) return;
    [this.past, this.future] = [
      this.past.slice(0, -1),
      [...this.future, { rows: this.rows, cursor: this.cursor }],
    ];
    this.#travel(to);
  }

  redo(): void {
    const to = this.future.at(-1);
    if (!to) return;
    [this.future, this.past] = [
      this.future.slice(0, -1),
      [...this.past, { rows: this.rows, cursor: this.cursor }],
    ];
    this.#travel(to);
  }

  type(field: Field, text: string): void {
    const index = this.cursor.row;
    const isGoingOn = this.#typing?.field === field;
    const row = isGoingOn ? this.#typing?.row : this.rows[index];
    if (!row) return;
    const rows = this.rows.with(index, withCell(row, field, text));
    if (isGoingOn) this.#show(rows);
    else this.change(rows);
    this.#typing = { field, row };
  }

  /** Takes back what is being typed, if anything is. */
  cancelTyping(): boolean {
    if (!this.#typing) return false;
    this.undo();
    this.future = [];
    return true;
  }

  insert(levelType: DraftLevel["levelType"], index: number): void {
    const breakSeconds =
      this.levels.find((level) => level.levelType === "break")?.durationSeconds ?? BREAK_SECONDS;
    const level =
      levelType === "round"
        ? suggestLevel(this.levels, index, this.chips())
        : blankLevel("break", breakSeconds);
    if (this.change(this.rows.toSpliced(index, 0, this.create({ level, unread: {} }))))
      this.select({ row: index, field: levelType === "round" ? "smallBlind" : "length" });
  }

  duplicate(): void {
    const copies = this.rows.slice(this.top, this.bottom + 1).map(this.create);
    this.change(this.rows.toSpliced(this.bottom + 1, 0, ...copies), this.bottom + 1);
  }

  remove(): void {
    this.change(this.rows.toSpliced(this.top, this.bottom - this.top + 1), this.top);
  }

  /** Moves the selected rows, and the selection with them. */
  move(by: number): void {
    const { top, bottom, cursor, corner } = this;
    if (by === 0 || top + by < 0 || bottom + by >= this.rows.length) return;
    const moved = this.rows.slice(top, bottom + 1);
    this.change(this.rows.toSpliced(top, moved.length).toSpliced(top + by, 0, ...moved), cursor.row + by);
    if (corner) this.corner = { ...corner, row: corner.row + by };
  }

  /** Sets these fields of every selected row. */
  fill(fields: readonly Field[], textOf: (field: Field) => string): void {
    const filled = (row: Row): Row =>
      fields.reduce((each, field) => withCell(each, field, textOf(field)), row);
    this.change(this.rows.map((row, index) => (index < this.top || index > this.bottom ? row : filled(row))));
  }

  /** Copies the top row's cells down the selection, or from one row to the end. Levels fill levels, and breaks fill breaks. */
  fillDown(fields: readonly Field[]): void {
    const source = this.rows[this.top];
    if (!source) return;
    const last = this.bottom > this.top ? this.bottom : Infinity;
    const own = fields.filter((field) => hasField(source.level, field));
    this.change(
      this.rows.map((row, index) =>
        index > this.top && index <= last && row.level.levelType === source.level.levelType
          ? own.reduce((each, field) => withCell(each, field, cellText(source, field)), row)
          : row,
      ),
    );
  }

  pasteBlock(fields: readonly Field[], block: string[][]): void {
    this.change(fillBlock(this.rows, this.top, fields, block, this.create));
  }
}
