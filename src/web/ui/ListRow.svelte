<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Snippet } from "svelte";
  import { createPress } from "./press.svelte.ts";
  import Spinner from "./Spinner.svelte";
  import type { Icon } from "./types.ts";

  interface Props {
    title: string;
    detail?: string;
    icon?: Icon;
    /** With either, the whole row is the target. */
    href?: string;
    onclick?: () => unknown;
    /** Its `onclick` opens the thing that it names, so it gets a link's arrow. */
    opens?: boolean;
    /** The row that Enter would pick, or the one now chosen. */
    isCurrent?: boolean;
    /** Shown at the row's end. */
    children?: Snippet;
  }

  let { title, detail, icon: Glyph, href, onclick, opens, isCurrent, children }: Props = $props();
  const press = createPress();
</script>

{#snippet content()}
  {#if Glyph}<span class="muted glyph"><Glyph size={18} /></span>{/if}
  <span class="grow text">
    <span class="two-lines title">{title}</span>
    {#if detail}<span class="muted small">{detail}</span>{/if}
  </span>
  {#if press.isBusy}<Spinner />{:else}{@render children?.()}{/if}
  {#if href || (opens && onclick)}<span class="muted glyph"><ChevronRight size={16} /></span>{/if}
{/snippet}

{#if href}
  <a {href} class={["item target", { current: isCurrent }]}>{@render content()}</a>
{:else if onclick}
  <button
    type="button"
    class={["item target", { current: isCurrent }]}
    aria-current={isCurrent || undefined}
    onclick={() => press.run(onclick)}
  >
    {@render content()}
  </button>
{:else}
  <div class={["item", { current: isCurrent }]}>{@render content()}</div>
{/if}

<style>
  .item {
    display: flex;
    align-items: center;
    gap: var(--s3);
    width: 100%;
    min-height: calc(var(--touch) + 4px);
    padding: 6px var(--s4);
    border-top: 1px solid var(--line);
    outline-offset: -2px;
    transition: background var(--quick);
  }
  .item:first-child {
    border-top: 0;
  }
  .text,
  .glyph {
    display: flex;
    flex-direction: column;
  }
  .title {
    font-weight: 500;
  }
  .current {
    background: color-mix(in srgb, var(--text) 6%, transparent);
    box-shadow: inset 3px 0 var(--info);
  }
  @media (hover: hover) {
    .target:hover {
      background: color-mix(in srgb, var(--text) 6%, transparent);
    }
  }
  .target:active {
    background: var(--raised);
  }
</style>
