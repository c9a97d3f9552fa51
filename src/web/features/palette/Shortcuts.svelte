<script lang="ts">
  import { onMount } from "svelte";
  import { keyOf } from "#web/features/clock/index.ts";
  import { session } from "#web/platform/index.ts";
  import { toast } from "#web/ui/index.ts";
  import { listHotkeys } from "./hotkey-list.ts";
  import { actionCommands, pageCommands, type Menu } from "./menu.ts";
  import { loadPalette, togglePalette } from "./open.ts";

  let { menu }: { menu: () => Menu } = $props();
  // Fetched now, it still opens once the link has dropped.
  onMount(() => void loadPalette().catch(() => undefined));

  /** On the way down, so that it works in fields and editors too. */
  function onkeydowncapture(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, altKey, shiftKey, key, code } = event;
    if (!(ctrlKey || metaKey) || altKey || shiftKey || !session.isLoggedIn) return;
    // Under a layout with no Latin letters, the key's place says which it is.
    if (/^[a-z]$/i.test(key) ? key.toUpperCase() !== "K" : code !== "KeyK") return;
    event.preventDefault();
    if (!event.repeat) togglePalette(menu).catch(toast.error);
  }

  async function press(event: KeyboardEvent): Promise<void> {
    const key = keyOf(event);
    if (key === null) return;
    if (key === "?") return listHotkeys();
    const offered = menu();
    const command = [...actionCommands(offered), ...pageCommands(offered)].find(({ keys }) =>
      keys?.includes(key),
    );
    if (!command) return;
    event.preventDefault();
    await command.run();
  }
</script>

<svelte:window {onkeydowncapture} onkeydown={(event) => press(event).catch(toast.error)} />
