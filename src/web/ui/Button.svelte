<script lang="ts">
  import type { Snippet } from "svelte";
  import { createPress } from "./press.svelte.ts";
  import Spinner from "./Spinner.svelte";
  import type { Icon, Tone } from "./types.ts";

  interface Props {
    kind?: "primary" | "plain" | "ghost";
    tone?: Tone;
    icon?: Icon;
    /** The name for screen readers; needed when there is no text. */
    label?: string;
    /** Beside the icon of a button with no text, on a wide screen. */
    wideText?: string;
    href?: string;
    type?: "button" | "submit";
    isLarge?: boolean;
    isWide?: boolean;
    isBusy?: boolean;
    disabled?: boolean;
    /** If it returns a promise, the button is busy until that settles, and a refusal becomes a toast. */
    onclick?: () => unknown;
    children?: Snippet;
  }

  let {
    kind = "plain",
    tone,
    icon: Glyph,
    label,
    wideText,
    href,
    type = "button",
    isLarge,
    isWide,
    isBusy,
    disabled,
    onclick,
    children,
  }: Props = $props();

  const press = createPress();
  const busy = $derived(isBusy || press.isBusy);
  const shared = $derived({
    class: [
      "button",
      kind,
      {
        large: isLarge,
        wide: isWide,
        bare: !children && !wideText,
        terse: wideText,
        toned: tone && kind !== "primary",
        busy,
      },
    ],
    "data-tone": tone ?? (kind === "primary" ? "success" : undefined),
    "aria-label": label,
    title: children ? undefined : label,
  });
</script>

{#snippet content()}
  <span class="content">
    {#if Glyph}<Glyph size={isLarge ? 20 : 18} />{/if}
    {@render children?.()}
    {#if wideText}<span class="wide-only">{wideText}</span>{/if}
  </span>
  {#if busy}<span class="waiting"><Spinner /></span>{/if}
{/snippet}

{#if href}
  <a {href} {...shared}>{@render content()}</a>
{:else}
  <button {type} {disabled} aria-busy={busy} onclick={() => press.run(onclick)} {...shared}>
    {@render content()}
  </button>
{/if}

<style>
  .button {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0 14px;
    border-radius: var(--radius);
    color: var(--text);
    font-weight: 550;
    white-space: nowrap;
    user-select: none;
    transition:
      transform var(--quick),
      background var(--quick);
  }
  .content {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }
  .plain {
    background: color-mix(in srgb, var(--text) 11%, transparent);
  }
  .toned {
    color: var(--tone);
  }
  .plain.toned {
    background: var(--tint);
  }
  .primary {
    background: var(--tone);
    color: var(--on-colour);
    font-weight: 650;
  }
  .ghost:not(.toned) {
    color: var(--muted);
  }
  .bare {
    padding: 0;
  }
  @media (max-width: 899.9px) {
    .terse {
      padding: 0;
    }
  }
  .large {
    min-height: 56px;
    font-size: 1rem;
  }
  .wide {
    flex: 1 1 auto;
  }
  @media (hover: hover) {
    .button:hover:not(:disabled) {
      box-shadow: inset 0 0 0 99px color-mix(in srgb, var(--text) 8%, transparent);
    }
  }
  .button:active:not(:disabled) {
    transform: scale(0.96);
  }
  .button:disabled {
    opacity: 0.45;
  }
  /* Most answers come at once: the spinner shows only when one does not. */
  .busy .content {
    opacity: 0;
    transition: opacity 0s 150ms;
  }
  .waiting {
    position: absolute;
    display: flex;
    animation: appear 0s 150ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
