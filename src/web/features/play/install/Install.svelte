<script lang="ts">
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { connection } from "../venue/connection.svelte.ts";
  import { words } from "../words/index.ts";
  import { installing } from "./offer.svelte.ts";

  const steps = $derived.by(() => {
    const both = [
      ["iPhone", words.current.onIphone],
      ["Android", words.current.onAndroid],
    ];
    return navigator.userAgent.includes("Android") ? both.reverse() : both;
  });
</script>

{#if installing.isOffered}
  <button class="action" onclick={installing.prompt}>
    <Smartphone size={18} />{words.current.addToHome}
  </button>
{:else if !installing.isDone && connection.link.state !== "connecting"}
  <details ontoggle={(event) => event.currentTarget.scrollIntoView({ block: "nearest" })}>
    <summary class="row muted small"><Smartphone size={16} />{words.current.addToHome}</summary>
    <dl class="panel padded small">
      {#each steps as [phone, how] (phone)}
        <dt><strong>{phone}</strong></dt>
        <dd class="muted">{how}</dd>
      {/each}
    </dl>
  </details>
{/if}

<style>
  summary {
    justify-content: center;
    min-height: var(--touch);
    font-weight: 550;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  dd + dt {
    margin-top: var(--s3);
  }
</style>
