/** Makes the next Tab go into `part`. Nothing keeps the focus, so Space still pauses the clock. */
export function tabFrom(part: HTMLElement | undefined): void {
  if (!part) return;
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  part.blur();
  part.removeAttribute("tabindex");
}
