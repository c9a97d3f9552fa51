<script lang="ts">
  import { core } from "#web/features/link/index.ts";
  import NightMarks from "./NightMarks.svelte";

  /** The regional series that one tournament is part of, or can be. */
  let { id }: { id: string } = $props();
</script>

{#if core.isJoined}<NightMarks tournamentId={id} />{/if}
