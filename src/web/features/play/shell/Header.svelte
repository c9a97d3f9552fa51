<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import { API } from "#client/paths.ts";
  import { connection } from "../venue/connection.svelte.ts";
  import { branding, venue } from "../venue/topics.ts";
  import { messages } from "../venue/messages.svelte.ts";
  import { words } from "../words/index.ts";
  import { formatsOf, language, LANGUAGE_NAMES } from "../words/language.svelte.ts";

  const theme = $derived(branding.current?.theme);
</script>

<header class="row">
  {#if theme?.logoId}
    <img class="own" src="{API}/media/{theme.logoId}" alt="" style:background={theme.colors.background} />
  {:else}
    <img src="/icon.svg" alt="" width="26" height="26" />
  {/if}
  <strong class="grow truncate">{venue.current?.name}</strong>
  <div class="picker row muted small">
    <Globe size={17} />
    <span aria-hidden="true">{language.current.toUpperCase()}</span>
    <select aria-label={words.current.language} bind:value={language.current}>
      {#each Object.entries(LANGUAGE_NAMES) as [code, name] (code)}
        <option value={code} lang={code}>{name}</option>
      {/each}
    </select>
  </div>
  <div class="link" role="status">
    {#if connection.link.state === "offline" && venue.current}
      <p class="row small">
        <WifiOff size={16} />
        {messages.current.offlineSince(formatsOf().time(connection.link.sinceWallMs))}
      </p>
    {/if}
  </div>
</header>

<style>
  header {
    padding: calc(env(safe-area-inset-top) + var(--s1)) var(--s1) 0 var(--s4);
  }
  .own {
    max-width: 96px;
    height: 32px;
    padding: 3px;
    border-radius: 8px;
    object-fit: contain;
  }
  .picker {
    gap: 6px;
    min-height: var(--touch);
    padding: 0 var(--s3);
    font-weight: 600;
    white-space: nowrap;
  }
  .link {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 10px) 72px auto var(--s3);
    z-index: 5;
    display: flex;
    pointer-events: none;
  }
  .link p {
    padding: var(--s2) 14px;
    border-radius: 99px;
    background: var(--warning);
    color: var(--on-colour);
    font-weight: 600;
    box-shadow: var(--shadow);
  }
</style>
