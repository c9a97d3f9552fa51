<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { person } from "#core-web/platform/index.ts";
  import Entrance from "./account/Entrance.svelte";
  import Pitch from "./account/Pitch.svelte";
  import SignedIn from "./SignedIn.svelte";

  /** Shows a person's own page, or the way in to it. */
  let { children }: ComponentProps<typeof SignedIn> = $props();
  const isSignedOut = $derived(person.token.current === null);
</script>

<svelte:head>
  {#if isSignedOut}<title>Felt</title>{/if}
</svelte:head>

{#if isSignedOut}
  <div class="columns"><Pitch /><Entrance /></div>
{:else}
  <SignedIn {children} />
{/if}

<style>
  @media (min-width: 900px) {
    .columns {
      grid-template-columns: 3fr 2fr;
      align-items: stretch;
      gap: var(--s5);
      margin-top: 8vh;
    }
  }
</style>
