/** An attachment for a run of fields: Enter moves to the next one, and in the last does what it usually does. */
export function enterGoesOn(group: HTMLElement): () => void {
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    const inputs = [...group.querySelectorAll("input")];
    const next = inputs[inputs.indexOf(event.target) + 1];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
  group.addEventListener("keydown", onkeydown);
  return () => group.removeEventListener("keydown", onkeydown);
}
