import { beforeNavigate, goto } from "$app/navigation";
import ConfirmSheet from "./ConfirmSheet.svelte";
import { sheets } from "./sheets.svelte.ts";

export function askBeforeDiscarding(discard: () => unknown): void {
  sheets.open(ConfirmSheet, {
    title: "Leave without saving?",
    detail: "Your changes will be lost.",
    action: { label: "Discard changes", tone: "danger", run: discard },
  });
}

let isLeaving = false;

/** Goes to another page without asking. */
export async function leaveFor(href: string | URL): Promise<void> {
  isLeaving = true;
  await goto(href).finally(() => (isLeaving = false));
}

/** Asks before any navigation that would lose changes. Call while a component is set up. */
export function guardChanges(hasChanges: () => boolean): void {
  beforeNavigate(({ to, willUnload, cancel }) => {
    if (isLeaving || !hasChanges()) return;
    // When the tab is closing or reloading, cancelling makes the browser ask.
    cancel();
    if (to && !willUnload) askBeforeDiscarding(() => leaveFor(to.url));
  });
}
