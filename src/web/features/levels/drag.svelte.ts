import type { Editor } from "./editor.svelte.ts";

const SLACK_PX = 6;
const EDGE_PX = 170;

export function rowOf(element: EventTarget | null): number | undefined {
  const row =
    element instanceof Element ? element.closest<HTMLElement>("[data-row]")?.dataset.row : undefined;
  return row === undefined ? undefined : Number(row);
}

/** Moves rows by their handle. A finger on it scrolls the page instead, and moves rows from the row's sheet. */
export function createDrag(editor: Editor): {
  readonly target: number | undefined;
  start: (press: PointerEvent) => void;
} {
  let target = $state<number>();

  function start(press: PointerEvent): void {
    let y = press.clientY;
    let frame = 0;
    const follow = (): void => {
      target = rowOf(document.elementFromPoint(press.clientX, y)) ?? target;
      if (y < EDGE_PX && y < press.clientY) scrollBy(0, -10);
      else if (y > innerHeight - EDGE_PX / 2 && y > press.clientY) scrollBy(0, 10);
      frame = requestAnimationFrame(follow);
    };
    const dragging = new AbortController();
    const { signal } = dragging;
    const end = (event: PointerEvent): void => {
      dragging.abort();
      cancelAnimationFrame(frame);
      const to =
        frame > 0 && event.type === "pointerup"
          ? (rowOf(document.elementFromPoint(press.clientX, y)) ?? target)
          : undefined;
      if (to !== undefined) editor.move(to < editor.top ? to - editor.top : Math.max(0, to - editor.bottom));
      target = undefined;
    };
    const move = (event: PointerEvent): void => {
      y = event.clientY;
      if (frame === 0 && Math.abs(y - press.clientY) > SLACK_PX) follow();
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  return {
    get target() {
      return target;
    },
    start,
  };
}
