<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import CopyPlus from "@lucide/svelte/icons/copy-plus";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, ConfirmSheet, sheets, toast } from "#web/ui/index.ts";
  import SaveAsTemplateSheet from "./SaveAsTemplateSheet.svelte";

  let { tournament, hasChanges }: { tournament: OpenTournament; hasChanges: boolean } = $props();

  function saveAsTemplate(): void {
    if (hasChanges) toast.info("Save or discard your changes first: a template takes what is saved.");
    else sheets.open(SaveAsTemplateSheet, { id: tournament.id, name: tournament.view.name });
  }

  function askToCancel(): void {
    sheets.open(ConfirmSheet, {
      title: "Cancel the tournament?",
      detail: `Every sale is reversed, so ${tournament.money(tournament.floor.money.sales)} goes back to the players. This cannot be undone.`,
      action: {
        label: "Cancel tournament",
        tone: "danger",
        run: () => api.call("POST /tournaments/{id}/cancel", { id: tournament.id }),
      },
    });
  }
</script>

<div class="columns" style:--column="220px">
  <Button icon={CopyPlus} onclick={saveAsTemplate}>Save as template</Button>
  {#if !tournament.isOver}<Button icon={Ban} tone="danger" onclick={askToCancel}>
      Cancel the tournament
    </Button>{/if}
</div>

<style>
  div {
    margin-top: var(--s3);
    padding-top: var(--s5);
    border-top: 1px solid var(--line);
  }
</style>
