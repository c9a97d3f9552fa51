import type { Component } from "svelte";

export type Tone = "neutral" | "success" | "danger" | "warning" | "info" | "break";

export type Icon = Component<{ size?: number }>;

export interface Action {
  label: string;
  icon?: Icon;
  tone?: Tone;
  run: () => unknown;
}

export interface Option<Value> {
  value: Value;
  label: string;
}

export interface Column<Row> {
  label: string;
  /** What the column sorts by, is searched by, and shows unless the table has a `cell` snippet for it. */
  value: (row: Row) => string | number | null;
  text?: (row: Row) => string;
  isFigure?: boolean;
  isWideOnly?: boolean;
}
