<script lang="ts">
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import Split from "@lucide/svelte/icons/split";
  import { listed } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice, sheets } from "#web/ui/index.ts";
  import { breakTable, dismiss, redraw } from "./actions.ts";
  import RedrawSheet from "./RedrawSheet.svelte";
  import { haltAdvice } from "./words.ts";

  /** A redraw or a table break that is due. Either makes single moves needless. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const { redraw: due, tableToBreak, halts, rule } = $derived(tournament.floor.balance);
  const { remaining } = $derived(tournament.view);
</script>

{#snippet halting()}
  {#if halts.length > 0}
    <p data-tone="danger">
      <strong class="toned">Halt {listed(halts.map(({ name }) => name))} meanwhile.</strong>
      {haltAdvice(rule)}
    </p>
  {/if}
{/snippet}

{#if due}
  <Notice
    tone="break"
    icon={Shuffle}
    title="{remaining} left: {due.isFinalTable ? 'the final table' : 'time to redraw'}"
  >
    Everyone draws a new seat, and {due.isFinalTable ? "the button is" : "the buttons are"} drawn too.
    {@render halting()}
    {#snippet actions()}
      {#if tournament.canRun}
        <Button
          onclick={() => dismiss(tournament, "redraw", "Skipped. To draw later, tap Redraw under Tables.")}
        >
          Skip it
        </Button>
        {#if due.isFinalTable}
          <Button kind="primary" tone="break" onclick={() => sheets.open(RedrawSheet, { tournament })}>
            Draw the final table
          </Button>
        {:else}
          <Button kind="primary" tone="break" onclick={() => redraw(tournament)}>Redraw the seats</Button>
        {/if}
      {/if}
    {/snippet}
  </Notice>
{:else if tableToBreak}
  <Notice tone="warning" icon={Split} title="The field fits without {tableToBreak.name}">
    Its players will draw seats at the other tables.
    {@render halting()}
    {#snippet actions()}
      {#if tournament.canRun}
        <Button onclick={() => dismiss(tournament, "break", "No break until the field next changes")}>
          Not yet
        </Button>
        <Button kind="primary" tone="warning" onclick={() => breakTable(tournament, tableToBreak)}>
          Break {tableToBreak.name}
        </Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
