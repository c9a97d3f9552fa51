<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import { can, venue } from "#web/platform/index.ts";
  import { Empty, Page } from "#web/ui/index.ts";
  import ServerCards from "./ServerCards.svelte";
</script>

<Page title="AI set-up" back="/signage" isNarrow>
  {#if can("admin")}
    <p class="muted">
      Felt can turn a few words into a card or a background, using a server of your choice: llama.cpp, Ollama,
      LocalAI or any other with the OpenAI-compatible API. It is sent what staff type, and the venue's name,
      currency and colours.
      {#if venue.current.isHosted}This venue is hosted, so the server must be on the internet.{/if}
    </p>
    <ServerCards />
  {:else}
    <Empty icon={Lock} title="For admins" detail="Only an admin can set the venue's AI servers." />
  {/if}
</Page>
