<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Button from "./Button.svelte";
  import { copyText } from "./copy.ts";
  import { toast } from "./toast.svelte.ts";

  /** Text to take away. `label` names the button. */
  let { text, label }: { text: string; label: string } = $props();
  let code = $state<HTMLElement>();

  function copy(): void {
    // Safari copies only while something is selected, and where copying fails the selection is the way left.
    if (code) getSelection()?.selectAllChildren(code);
    if (copyText(text)) toast.success("Copied.");
    else toast.warning("This browser did not allow copying. The text is selected: copy it by hand.");
  }
</script>

<div class="row">
  <code class="grow small" bind:this={code}>{text}</code>
  <Button kind="ghost" icon={Copy} {label} onclick={copy} />
</div>

<style>
  div {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
  }
  code {
    padding: var(--s3) 0 var(--s3) var(--s3);
    font-family: var(--mono);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }
</style>
