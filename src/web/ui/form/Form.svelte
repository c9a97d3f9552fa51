<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import { tick, type Snippet } from "svelte";
  import { ApiError, NoAnswer } from "#client/http.ts";
  import Button from "../Button.svelte";
  import Notice from "../Notice.svelte";
  import { pageFlag } from "../page-flag.ts";
  import { fieldName } from "../refusal-text.ts";
  import type { Tone } from "../types.ts";
  import { provideFaults } from "./faults.svelte.ts";

  interface Props {
    /** A refusal is shown beside the fields it names, and what was typed stays. */
    onsubmit: () => Promise<unknown>;
    submitLabel: string;
    tone?: Tone;
    /** Keeps the button in view at the foot of a long form. */
    isSticky?: boolean;
    /** There is nothing to send yet. */
    disabled?: boolean;
    /** Other buttons, before the main one. */
    actions?: Snippet;
    children: Snippet;
  }

  let { onsubmit, submitLabel, tone, isSticky, disabled, actions, children }: Props = $props();
  const faults = provideFaults();
  let form = $state<HTMLFormElement>();
  let isBusy = $state(false);
  let refusal = $state<string>();
  let unanswered: NoAnswer | undefined;
  const unclaimed = $derived([...faults.refused].filter(([path]) => !faults.claimed.has(path)));

  async function send(): Promise<void> {
    try {
      isBusy = true;
      await (unanswered ? unanswered.tryAgain(onsubmit) : onsubmit());
      unanswered = undefined;
      faults.wasSubmitted = false;
    } catch (error) {
      if (error instanceof NoAnswer) unanswered = error;
      const fields = error instanceof ApiError ? (error.problem.errors ?? []) : [];
      for (const { path, message } of fields) faults.refused.set(path, message);
      if (fields.length === 0) refusal = (error as Error).message;
    } finally {
      isBusy = false;
    }
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    faults.refused.clear();
    faults.wasSubmitted = true;
    refusal = undefined;
    if (faults.unreadable.size === 0) await send();
    await tick();
    const first = form?.querySelector<HTMLElement>('[aria-invalid="true"], [role="alert"]');
    for (let part = first?.closest("details"); part; part = part.parentElement?.closest("details"))
      part.open = true;
    first?.scrollIntoView({ block: "center" });
    first?.focus({ preventScroll: true });
  }
</script>

<form class="stack" novalidate onsubmit={submit} oninput={() => (refusal = undefined)} bind:this={form}>
  {@render children()}
  {#if refusal}<Notice tone="danger" icon={CircleAlert} title={refusal} />{/if}
  {#each unclaimed as [path, message] (path)}
    <Notice tone="danger" icon={CircleAlert} title={message}>{fieldName(path)}</Notice>
  {/each}
  <div class={["row buttons", { sticky: isSticky }]} {@attach isSticky && pageFlag("data-has-pinned-button")}>
    {@render actions?.()}
    <Button
      type="submit"
      kind="primary"
      {tone}
      isWide
      {isBusy}
      disabled={disabled && faults.unreadable.size === 0}
    >
      {submitLabel}
    </Button>
  </div>
</form>

<style>
  form {
    gap: var(--s4);
  }
  .sticky {
    position: sticky;
    z-index: 5;
    bottom: var(--tab-bar);
    padding: var(--s3) 0;
    background: var(--page);
  }
  /* Fields would show through the sheet's padding beneath it. */
  :global([role="dialog"]) .sticky {
    box-shadow: 0 var(--s4) var(--page);
  }
</style>
