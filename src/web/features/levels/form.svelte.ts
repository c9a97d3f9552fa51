import { fieldAt, type CellFaults } from "#domain/structures/paste/faults.ts";
import { useFault } from "#web/ui/index.ts";
import type { Editor, Row } from "./editor.svelte.ts";

interface FormLink {
  /** The last refusal, by row. */
  readonly refused: Record<number, CellFaults>;
  /** After a change: refusals move with their rows, and leave those that were edited. */
  follow: (before: Row[]) => void;
}

/** Ties the editor to the form around it. Call while a component is set up. */
export function joinForm(editor: Editor, name: () => string, id: string): FormLink {
  const { form } = useFault(() => undefined);
  const own = $derived(
    [...(form?.refused ?? [])].flatMap(([path, message]) => {
      const [index, ...rest] = path.startsWith(`${name()}.`) ? path.slice(name().length + 1).split(".") : [];
      const field = fieldAt(rest.join("."));
      return field ? [{ path, message, field, index: Number(index), within: rest.join(".") }] : [];
    }),
  );
  const refused = $derived.by(() => {
    const byRow: Record<number, CellFaults> = {};
    for (const { index, field, message } of own) (byRow[index] ??= {})[field] = message;
    return byRow;
  });

  $effect(() => {
    const paths = own.map(({ path }) => path);
    for (const path of paths) form?.claimed.add(path);
    return () => paths.forEach((path) => form?.claimed.delete(path));
  });

  $effect(() => {
    if (editor.rows.some(({ unread }) => Object.keys(unread).length > 0))
      form?.unreadable.set(id, "A level cannot be read.");
    return () => form?.unreadable.delete(id);
  });

  return {
    get refused() {
      return refused;
    },
    follow(before) {
      const faults = own;
      form?.refused.delete(name());
      for (const { path } of faults) form?.refused.delete(path);
      for (const { index, within, message } of faults) {
        const now = editor.rows.findIndex((row) => row === before[index]);
        if (now >= 0) form?.refused.set(`${name()}.${now}.${within}`, message);
      }
    },
  };
}
