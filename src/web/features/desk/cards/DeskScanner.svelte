<script lang="ts">
  import { toast } from "#web/ui/index.ts";
  import { checkIn } from "./check-in.ts";
  import { cardHolder, scanTaker } from "./holder.ts";
  import { listenForScans } from "./keystrokes.ts";

  const FIELD =
    'input:not([type="checkbox"], [type="radio"]), textarea, select, [contenteditable], [role="grid"]';
  const hear = listenForScans();

  function onkeydowncapture(event: KeyboardEvent): void {
    const field = event.target instanceof Element ? event.target.closest(FIELD) : null;
    if (event.ctrlKey || event.metaKey || (field && !field.closest("[data-takes-cards]"))) return;
    const heard = hear(event);
    if (heard.is === "typing" || (heard.is === "part" && field)) return;
    // A card's letters would otherwise press the clock's hotkeys, and its Enter whatever has the focus.
    event.preventDefault();
    event.stopImmediatePropagation();
    if (heard.is !== "end") return;
    (scanTaker()?.(heard.code) ?? cardHolder(heard.code).then(checkIn)).catch(toast.error);
  }
</script>

<svelte:window {onkeydowncapture} />
