<script lang="ts">
  import { Keys } from "#web/ui/index.ts";
  import type { Command } from "./menu.ts";

  interface Props {
    id: string;
    command: Command;
    /** The one that Enter would run. */
    isPicked: boolean;
    onclick: () => unknown;
  }

  let { id, command, isPicked, onclick }: Props = $props();
</script>

<!-- The search box keeps the focus, and has the keys. -->
<!-- svelte-ignore a11y_click_events_have_key_events -->
<div
  {id}
  class="row option"
  role="option"
  tabindex="-1"
  aria-selected={isPicked}
  data-tone={command.tone ?? "neutral"}
  {onclick}
  {@attach (row) => (isPicked ? row.scrollIntoView({ block: "nearest" }) : undefined)}
>
  <span class="toned row">
    {#if command.icon}<command.icon size={18} />{/if}
  </span>
  <span class="grow truncate label">{command.label}</span>
  {#if command.detail}<span class="muted small truncate">{command.detail}</span>{/if}
  {#if command.keys}<Keys keys={command.keys} />{/if}
</div>

<style>
  .option {
    gap: var(--s3);
    min-height: var(--touch);
    margin: 0 var(--s2);
    padding: 0 var(--s2);
    scroll-margin: 36px 0 var(--s2);
    border-radius: var(--radius);
    cursor: pointer;
  }
  .label {
    font-weight: 500;
  }
  @media (hover: hover) {
    .option:hover {
      background: color-mix(in srgb, var(--text) 6%, transparent);
    }
  }
  .option[aria-selected="true"] {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
</style>
