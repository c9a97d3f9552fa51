<script lang="ts">
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import { connection } from "../venue/connection.svelte.ts";
  import { messages } from "../venue/messages.svelte.ts";
  import { words } from "../words/index.ts";
  import Blank from "./Blank.svelte";
</script>

{#if connection.link.state === "offline"}
  <Blank icon={WifiOff} title={words.current.noLink} detail={words.current.noLinkHelp} />
{:else}
  <p class="muted">{messages.current.connecting}</p>
{/if}

<style>
  /* Most answers come before it shows. */
  p {
    margin: auto;
    animation: appear 0s 600ms backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
