/** An attachment that puts the cursor in the first field of a group, so that typing costs no tap. */
export function startsHere(group: HTMLElement): void {
  group.querySelector("input")?.focus();
}
