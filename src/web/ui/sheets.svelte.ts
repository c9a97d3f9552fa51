import { getContext, setContext, type Component } from "svelte";

export interface OpenSheet {
  id: number;
  component: Component<Record<string, unknown>>;
  props: Record<string, unknown>;
}

let stack = $state.raw<OpenSheet[]>([]);
let lastId = 0;

/** Sheets belong to the whole console, so any screen or shortcut can open any of them. */
export const sheets = {
  get stack() {
    return stack;
  },
  open<Props extends object>(component: Component<Props>, props: NoInfer<Props>): void {
    stack = [...stack, { id: ++lastId, component, props } as unknown as OpenSheet];
  },
  close(id: number): void {
    stack = stack.filter((sheet) => sheet.id !== id);
  },
  closeAll(): void {
    stack = [];
  },
};

export function provideCloseSheet(close: () => void): void {
  setContext("closeSheet", close);
}

/** Inside a component opened by `sheets.open`: the way to close it. */
export function useCloseSheet(): () => void {
  return getContext("closeSheet");
}
