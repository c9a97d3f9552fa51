<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import X from "@lucide/svelte/icons/x";
  import { Dialog } from "bits-ui";
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";
  import { pageFlag } from "./page-flag.ts";
  import { useCloseSheet } from "./sheets.svelte.ts";

  interface Props {
    title: string;
    /** Keeps its full height, so that a list under a search never jumps. */
    isTall?: boolean;
    isWide?: boolean;
    /** Rows run to the edges. */
    isFlush?: boolean;
    onback?: () => void;
    /** Stays in view above what scrolls. */
    top?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let { title, isTall, isWide, isFlush, onback, top, footer, children }: Props = $props();
  const close = useCloseSheet();
  let panel = $state<HTMLElement>();

  function focusFirst(event: Event): void {
    event.preventDefault();
    (panel?.querySelector<HTMLElement>("[data-autofocus]") ?? panel)?.focus();
  }
</script>

<Dialog.Root bind:open={() => true, close}>
  <!-- A stray thumb beside the sheet must not throw away what was typed, so only the scrim of a sheet with no form closes it. -->
  <!-- The library would hold the page still, and its text unselected, by restyling all of it, which a slow phone feels. -->
  <Dialog.Content
    preventScroll={false}
    preventOverflowTextSelection={false}
    interactOutsideBehavior="ignore"
    onOpenAutoFocus={focusFirst}
  >
    {#snippet child({ props })}
      <div class="layer" {@attach pageFlag("data-has-sheet")}>
        <div
          class="scrim"
          role="presentation"
          onwheel={(event) => event.preventDefault()}
          onclick={() => panel?.querySelector("form") ?? close()}
        ></div>
        <div {...props} class={["panel", { tall: isTall, wide: isWide }]} bind:this={panel}>
          <div class="row heading">
            {#if onback}<span class="back">
                <Button kind="ghost" icon={ChevronLeft} label="Back" onclick={onback} />
              </span>{/if}
            <Dialog.Title level={2} class="grow"><span class="title">{title}</span></Dialog.Title>
            <Button kind="ghost" icon={X} label="Close" onclick={close} />
          </div>
          {#if top}<div class="top stack">{@render top()}</div>{/if}
          <div class={["body", { stack: !isFlush, flush: isFlush }]}>{@render children()}</div>
          {#if footer}<div class="row foot">{@render footer()}</div>{/if}
        </div>
      </div>
    {/snippet}
  </Dialog.Content>
</Dialog.Root>

<style>
  .layer {
    position: fixed;
    z-index: 50;
    inset: 0;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    pointer-events: auto;
  }
  @media (pointer: coarse) {
    :global(html[data-has-sheet]) {
      overflow: hidden;
    }
  }
  .scrim {
    position: absolute;
    inset: 0;
    background: var(--scrim);
    animation: fade 140ms;
  }
  .panel {
    --header: 0px;
    --tab-bar: 0px;
    --page: var(--panel);
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    max-height: calc(100% - var(--s4));
    padding-bottom: env(safe-area-inset-bottom);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 18px 18px 0 0;
    outline: none;
    background: var(--panel);
    box-shadow: var(--shadow);
    animation: rise 160ms cubic-bezier(0.2, 0.8, 0.2, 1);
  }
  .tall {
    height: 100%;
  }
  .heading {
    flex: none;
    padding: var(--s1) var(--s1) var(--s1) var(--s4);
    font-size: var(--text-l);
    font-weight: 600;
    letter-spacing: -0.01em;
  }
  /* Two lines, since what a title loses at its end is the surname. */
  .title {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .back {
    display: flex;
    margin: 0 calc(-1 * var(--s2)) 0 calc(-1 * var(--s3));
  }
  .top {
    flex: none;
    padding: 0 var(--s4) var(--s3);
  }
  .body {
    flex: 1;
    padding: var(--s1) var(--s4) var(--s4);
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  .body > :global(*) {
    flex-shrink: 0;
  }
  .flush {
    padding: 0;
    border-top: 1px solid var(--line);
  }
  .foot {
    flex: none;
    padding: var(--s3) var(--s4);
    border-top: 1px solid var(--line);
  }
  @media (min-width: 640px) {
    .layer {
      align-items: center;
    }
    .panel {
      max-width: 500px;
      max-height: min(88%, 820px);
      border-radius: var(--radius-l);
    }
    .tall {
      height: 680px;
    }
    .wide {
      max-width: min(860px, 94%);
    }
  }
  @keyframes fade {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(24px);
    }
  }
</style>
