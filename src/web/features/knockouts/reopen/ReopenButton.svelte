<script lang="ts">
  import LockOpen from "@lucide/svelte/icons/lock-open";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, sheets } from "#web/ui/index.ts";
  import ReopenSheet from "./ReopenSheet.svelte";

  let { tournament, isWide }: { tournament: OpenTournament; isWide?: boolean } = $props();
</script>

{#if tournament.floor.stage === "completed" && can("admin")}
  <Button {isWide} icon={LockOpen} onclick={() => sheets.open(ReopenSheet, { tournament })}>Reopen</Button>
{/if}
