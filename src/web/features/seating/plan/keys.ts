const SEAT_STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const TABLE_STEPS: Record<string, number> = { PageDown: 1, PageUp: -1 };

function stepFrom(current: Element, among: Iterable<HTMLElement>, step: number): HTMLElement | undefined {
  const all = [...among];
  return all.at((all.findIndex((each) => each === current) + step) % all.length);
}

/** Arrows go round a table, and Page Up and Page Down from table to table. */
export function moveFocus(event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.shiftKey || event.ctrlKey || event.altKey || event.metaKey || !(target instanceof Element))
    return;
  const table = target.closest("[data-table]");
  if (!table) return;
  const [seatStep, tableStep] = [SEAT_STEPS[key], TABLE_STEPS[key]];
  let next: HTMLElement | null | undefined;
  if (seatStep && target.matches("[data-chair]")) {
    next = stepFrom(target, table.querySelectorAll<HTMLElement>("[data-chair]"), seatStep);
  } else if (tableStep) {
    const other = stepFrom(table, document.querySelectorAll<HTMLElement>("[data-table]"), tableStep);
    next = other?.querySelector<HTMLElement>("[data-chair]") ?? other?.querySelector("button");
  }
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export function focusChair(key: string): void {
  document.querySelector<HTMLElement>(`[data-chair="${key}"]`)?.focus();
}
