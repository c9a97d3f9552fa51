import type { Attachment } from "svelte/attachments";
import type { Chair } from "../seated.ts";
import type { Selection } from "./selection.svelte.ts";

const SLACK_PX = 8;
const HOLD_MS = 250;
const EDGE_PX = 110;
const SCROLL_PX_PER_MS = 0.9;

export interface Drag {
  /** Where the pointer is, while it carries a player. */
  readonly at: { x: number; y: number } | undefined;
  readonly over: Chair | undefined;
  /** Goes on the element that holds every seat. */
  attach: Attachment<HTMLElement>;
}

/** How hard the page is pulled, from -1 to 1. A drag that began at an edge scrolls only by going further. */
function pullAt(y: number, fromY: number): number {
  if (y < fromY - SLACK_PX && y < EDGE_PX) return Math.max(-1, y / EDGE_PX - 1);
  if (y > fromY + SLACK_PX && y > innerHeight - EDGE_PX) return Math.min(1, 1 - (innerHeight - y) / EDGE_PX);
  return 0;
}

/** A mouse drags at once. A finger holds first, unless the player is already in hand, so a swipe still scrolls. */
export function createDrag(selection: Selection, canMove: () => boolean): Drag {
  let at = $state.raw<{ x: number; y: number }>();
  let over = $state.raw<Chair>();
  let hasDragged = false;
  let stop: (() => void) | undefined;

  function start(press: PointerEvent): void {
    if (!press.isPrimary) return;
    stop?.();
    hasDragged = false;
    const from = selection.chairAt(press.target);
    if (!from?.entry || press.button !== 0 || !canMove()) return;
    const mustHold = press.pointerType !== "mouse" && !selection.is(from);
    const listening = new AbortController();
    let { clientX: x, clientY: y } = press;
    let hasLeft = false;
    let frame = 0;
    const chairBelow = (): Chair | undefined => selection.chairAt(document.elementFromPoint(x, y));

    const follow = (lastMs: number): void => {
      at = { x, y };
      over = chairBelow();
      frame = requestAnimationFrame((nowMs) => {
        scrollBy(0, pullAt(y, press.clientY) * SCROLL_PX_PER_MS * Math.max(0, nowMs - lastMs));
        follow(nowMs);
      });
    };
    const lift = (): void => {
      hasDragged = true;
      selection.pick(from);
      follow(performance.now());
    };
    // A slow second tap of a swap must stay a tap, so with someone else in hand a finger lifts nobody.
    const timer = mustHold && !selection.isHolding ? setTimeout(lift, HOLD_MS) : undefined;
    stop = () => {
      listening.abort();
      clearTimeout(timer);
      cancelAnimationFrame(frame);
      at = over = undefined;
    };

    const move = (event: PointerEvent): void => {
      if (event.pointerId !== press.pointerId) return;
      ({ clientX: x, clientY: y } = event);
      hasLeft ||= Math.hypot(x - press.clientX, y - press.clientY) > SLACK_PX;
      if (at || !hasLeft) return;
      if (mustHold) stop?.();
      else lift();
    };
    const end = (event: PointerEvent): void => {
      if (event.pointerId !== press.pointerId) return;
      const to = event.type === "pointerup" ? chairBelow() : undefined;
      const wasLifted = at !== undefined;
      stop?.();
      // Held and let go in place, it was a slow tap, and the player stays in hand.
      if (!wasLifted || !hasLeft || (to && selection.is(to))) return;
      if (to && selection.isHolding) selection.tap(to);
      selection.clear();
    };
    const { signal } = listening;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  const attach: Attachment<HTMLElement> = (element) => {
    const listening = new AbortController();
    const { signal } = listening;
    const preventWhileLifted = (event: Event): void => {
      if (at && event.cancelable) event.preventDefault();
    };
    const dropClick = (event: MouseEvent): void => {
      // A key's click has no detail.
      if (hasDragged && event.detail > 0) event.stopPropagation();
    };
    element.addEventListener("pointerdown", start, { signal });
    // Browsers let a page refuse a scroll only from a listener that was there before the touch.
    element.addEventListener("touchmove", preventWhileLifted, { signal, passive: false });
    element.addEventListener("contextmenu", preventWhileLifted, { signal });
    element.addEventListener("click", dropClick, { signal, capture: true });
    return () => {
      stop?.();
      listening.abort();
    };
  };

  return {
    get at() {
      return at;
    },
    get over() {
      return over;
    },
    attach,
  };
}
