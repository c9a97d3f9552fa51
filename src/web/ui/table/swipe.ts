import type { Attachment } from "svelte/attachments";

const SLOP_PX = 10;

/** Lets a finger drag a row left to show its `.actions`. The row moves by its `--slide` property. */
export const swipe: Attachment<HTMLElement> = (row) => {
  let start: { x: number; slide: number } | null = null;
  let slide = 0;
  let wasDragged = false;
  const width = (): number => row.querySelector<HTMLElement>(".actions")?.offsetWidth ?? 0;

  function slideTo(pixels: number): void {
    slide = pixels;
    row.style.setProperty("--slide", `${-pixels}px`);
  }

  function closeUnlessInside({ target }: Event): void {
    if (!row.contains(target as Node)) slideTo(0);
  }

  function release(): void {
    if (!start) return;
    start = null;
    row.style.removeProperty("transition");
    slideTo(slide > width() / 2 ? width() : 0);
    if (slide > 0) document.addEventListener("pointerdown", closeUnlessInside, { once: true, signal });
  }

  const stop = new AbortController();
  const { signal } = stop;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => row.addEventListener(type, listener, { signal, capture: true });

  on("pointerdown", ({ pointerType, clientX }) => {
    wasDragged = false;
    if (pointerType !== "mouse") start = { x: clientX, slide };
  });
  on("pointermove", ({ clientX }) => {
    if (!start || (!wasDragged && Math.abs(start.x - clientX) < SLOP_PX)) return;
    wasDragged = true;
    row.style.transition = "none";
    slideTo(Math.min(width(), Math.max(0, start.slide + start.x - clientX)));
  });
  on("pointerup", release);
  on("pointercancel", release);
  on("click", (event) => {
    if (wasDragged) event.stopPropagation();
    else slideTo(0);
  });
  return () => stop.abort();
};
