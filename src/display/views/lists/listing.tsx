import type { ComponentChildren, VNode } from "preact";
import type { Page } from "./paged.ts";

/** Columns, rows in each, and the size of their text in rem. */
type Measures = readonly [columns: number, rows: number, rem: number];

/** From the roomiest to the densest. */
export type Shapes = Record<"landscape" | "portrait", readonly Measures[]>;

export interface Shape {
  columns: number;
  rows: number;
  rem: number;
  perPage: number;
}

/** A table's name of up to this many letters fits the densest shapes. */
const SHORT_TABLE_NAME = 9;

/** The width for a table and seat, and the shape that leaves it. */
export function roomForSeats(
  total: number,
  tableNames: readonly string[],
  shapes: Shapes,
  mostEm: number,
): { shape: Shape; seatEm: number } {
  const letters = tableNames.reduce((most, { length }) => Math.max(most, length), 0);
  const landscape = letters > SHORT_TABLE_NAME ? shapes.landscape.slice(0, -1) : shapes.landscape;
  return {
    shape: shapeFor(total, { ...shapes, landscape }),
    seatEm: Math.min(2 + Math.max(letters * 0.5, 2), mostEm),
  };
}

export function isPortrait(): boolean {
  return innerWidth <= innerHeight;
}

/** The roomiest shape that holds the whole list, or else the densest. */
export function shapeFor(total: number, shapes: Shapes): Shape {
  const choices = shapes[isPortrait() ? "portrait" : "landscape"];
  const [columns, rows, rem] = (choices.find(([across, down]) => across * down >= total) ??
    choices[choices.length - 1]) as Measures;
  return { columns, rows, rem, perPage: columns * rows };
}

interface Props<Row> {
  page: Page<Row>;
  shape: Shape;
  /** Labels over each column. */
  head?: ComponentChildren;
  /** `index` counts from the top of the whole list. */
  cells: (row: Row, index: number) => ComponentChildren;
  /** The width of a table and seat. */
  seatEm?: number;
  stateOf?: (row: Row) => string;
}

/** A page of rows, read down and then across. A short last page leaves the rows where they were. */
export function Listing<Row>({ page, shape, head, cells, stateOf, seatEm = 0 }: Props<Row>): VNode {
  const { columns, rows, rem, perPage } = shape;
  // A list of one page is shared evenly between its columns.
  const perColumn = page.count > 1 ? rows : Math.ceil(page.total / columns);
  return (
    <div class={`listing across-${columns}`} style={{ fontSize: `${rem}rem`, "--seat-width": `${seatEm}em` }}>
      {Array.from({ length: columns }, (_, column) => {
        const first = column * perColumn;
        const own = page.rows.slice(first, first + perColumn);
        return (
          <div key={column} class="column">
            {head && own.length > 0 && <div class="labels">{head}</div>}
            <div class="lines">
              {own.map((row, at) => (
                <div key={page.index * perPage + first + at} class={`line ${stateOf?.(row) ?? ""}`}>
                  {cells(row, page.index * perPage + first + at)}
                </div>
              ))}
              <div style={{ flexGrow: rows - own.length }} />
            </div>
          </div>
        );
      })}
    </div>
  );
}

/** A column's label, as wide as the cells of that class. */
export function Label({ over, text }: { over: string; text: string }): VNode {
  return (
    <div class={over}>
      <span class="label">{text}</span>
    </div>
  );
}
