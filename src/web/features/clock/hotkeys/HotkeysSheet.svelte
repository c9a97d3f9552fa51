<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { KeyList, Sheet } from "#web/ui/index.ts";
  import { hotkeys } from "./hotkeys.ts";

  /** The clock's keys, after any `others`. */
  let { others }: { others?: ComponentProps<typeof KeyList>["groups"] } = $props();
  const rest = { "The rest": [{ label: "List every hotkey", keys: ["?"] }] };
</script>

<Sheet title="Hotkeys" isWide={others !== undefined}>
  <KeyList groups={{ ...others, Clock: hotkeys, ...(!others && rest) }} />
  <p class="muted small">They work on every page, except while you type or have a sheet open.</p>
</Sheet>
