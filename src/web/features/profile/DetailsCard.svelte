<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import type { PlayerView } from "#contract/players.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, Card, Facts, sheets } from "#web/ui/index.ts";
  import DetailsSheet from "./DetailsSheet.svelte";

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();
  const rows = $derived(
    [
      { label: "Email", value: player.email },
      { label: "Phone", value: player.phone },
      ...player.customFields,
    ].flatMap(({ label, value }) => (value ? [{ label, value }] : [])),
  );
</script>

<Card title="Details">
  {#snippet actions()}
    {#if can("floor")}
      <Button kind="ghost" icon={Pencil} onclick={() => sheets.open(DetailsSheet, { player, onsaved })}>
        Edit
      </Button>
    {/if}
  {/snippet}
  {#if rows.length > 0}<Facts {rows} />{/if}
  {#if player.notes}<p class="notes">{player.notes}</p>{/if}
  {#if rows.length === 0 && !player.notes}<p class="muted">No contact details or notes.</p>{/if}
</Card>

<style>
  .notes {
    padding: var(--s2) var(--s3);
    border-radius: var(--radius);
    background: var(--well);
    white-space: pre-wrap;
  }
</style>
