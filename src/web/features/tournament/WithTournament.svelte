<script lang="ts">
  import type { Snippet } from "svelte";
  import { Page, Skeleton } from "#web/ui/index.ts";
  import { current } from "./current.svelte.ts";
  import NoTournament from "./NoTournament.svelte";
  import type { OpenTournament } from "./open-tournament.svelte.ts";

  /** Draws its children afresh for each tournament, or says that there is none, under any `notices`. */
  let { children, notices }: { children: Snippet<[OpenTournament]>; notices?: Snippet } = $props();
</script>

{#each current.tournament ? [current.tournament] : [] as tournament (tournament)}
  {@render children(tournament)}
{:else}
  <Page title="No tournament" isTitleHidden isNarrow>
    {#if current.isLoading}
      <Skeleton />
    {:else}
      {@render notices?.()}
      <NoTournament />
    {/if}
  </Page>
{/each}
