<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import { Keys, toast } from "#web/ui/index.ts";
  import { paletteKeys } from "./hotkey-list.ts";
  import type { Menu } from "./menu.ts";
  import { togglePalette } from "./open.ts";

  let { menu }: { menu: () => Menu } = $props();
</script>

<button
  type="button"
  class="row muted"
  aria-haspopup="dialog"
  aria-keyshortcuts="Control+K Meta+K"
  onclick={() => togglePalette(menu).catch(toast.error)}
>
  <Search size={17} />
  <span class="grow">Search</span>
  <span aria-hidden="true"><Keys keys={paletteKeys()} /></span>
</button>

<style>
  button {
    flex: none;
    gap: var(--s3);
    width: 100%;
    min-height: var(--touch);
    padding: 0 7px 0 11px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -2px;
    background: var(--panel);
    font-weight: 500;
  }
  button:hover {
    color: var(--text);
  }
</style>
