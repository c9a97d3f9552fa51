<script lang="ts">
  import CodeXml from "@lucide/svelte/icons/code-xml";
  import type { SignSummary } from "#contract/signs.ts";
  import { resource } from "#web/platform/index.ts";
  import Canvas from "./Canvas.svelte";
  import { lackSentences } from "./lacks.ts";

  /** A saved sign, from the bundle that TVs play. Custom HTML is not run here, since a list may hold many. */
  let { sign }: { sign: Pick<SignSummary, "type" | "bundle"> } = $props();
  const address = $derived(sign.type === "custom_html" ? undefined : sign.bundle);
  const page = resource(async () => (address ? (await fetch(address)).text() : ""));
  let skip = $state<string>();
</script>

<div class="thumb">
  {#if !address}
    <CodeXml size={28} />
  {:else if page.data}
    <Canvas markup={page.data} isStill onlack={(lack) => (skip = lack && lackSentences[lack])} />
    {#if skip}<span title={skip}>Skipped for now</span>{/if}
  {/if}
</div>

<style>
  .thumb {
    position: relative;
    display: grid;
    width: 100%;
    aspect-ratio: 16 / 9;
    place-items: center;
    overflow: clip;
    background: var(--well);
    color: var(--muted);
    container-type: inline-size;
  }
  span {
    position: absolute;
    inset: auto 0 0;
    padding: 2px var(--s1);
    background: var(--raised);
    color: var(--text);
    font-size: min(var(--text-xs), 11cqw);
    text-align: center;
    white-space: nowrap;
  }
</style>
