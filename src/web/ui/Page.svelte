<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";

  interface Props {
    title: string;
    /** Where the back arrow leads. */
    back?: string;
    isTitleHidden?: boolean;
    /** Forms read best in one column. */
    isNarrow?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, back, isTitleHidden, isNarrow, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · Felt</title></svelte:head>

<div class={["page stack", { narrow: isNarrow }]}>
  <div class={isTitleHidden ? "unseen" : "heading row wrap"}>
    {#if back}
      <!-- On a laptop the sidebar already leads back to everything under More. -->
      <span class={["back", { "narrow-only": back === "/more" }]}>
        <Button kind="ghost" icon={ChevronLeft} label="Back" href={back} />
      </span>
    {/if}
    <h1>{title}</h1>
    {@render actions?.()}
  </div>
  {@render children()}
</div>

<style>
  .page {
    max-width: 1280px;
    margin: 0 auto;
  }
  .narrow {
    max-width: 680px;
  }
  /* An empty page looks the same whether or not it brought a card. */
  .page > :global(.empty) {
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  .heading {
    min-height: var(--touch);
  }
  .back {
    display: flex;
    margin: 0 calc(-1 * var(--s2));
  }
  h1 {
    flex: 1 1 min-content;
    line-height: 1.15;
    font-size: var(--text-xl);
    letter-spacing: -0.02em;
  }
</style>
