<script lang="ts">
  import Split from "@lucide/svelte/icons/split";
  import StepForward from "@lucide/svelte/icons/step-forward";
  import { untrack } from "svelte";
  import { range, sumOf } from "#domain/lists.ts";
  import { counted, listed } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, createPress, Empty, Form, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import { advanceButton, canAdvance, renameTable, resizeTable, setButton } from "./seat-actions.ts";
  import { freeSeatsOf, seatedTables, type SeatedTable } from "./seated.ts";
  import SeatNumbers from "./SeatNumbers.svelte";

  interface Props {
    tournament: OpenTournament;
    opened: SeatedTable;
    onbreak: (table: SeatedTable) => Promise<void>;
  }

  let { tournament, opened, onbreak }: Props = $props();
  const close = useCloseSheet();
  const press = createPress();
  const tables = $derived(seatedTables(tournament));
  const current = $derived(tables.find(({ id }) => id === opened.id));
  let name = $state(untrack(() => opened.name));

  function whyNoBreak({ id, players }: SeatedTable): string | undefined {
    const others = tables.filter((table) => table.id !== id);
    const short = players.length - sumOf(others, (table) => freeSeatsOf(table).length);
    const locked = players.filter(({ isLocked }) => isLocked).map((entry) => entry.name);
    if (short > 0 && others.length === 0) return "It is the only table.";
    if (short > 0) return `The other tables are ${counted(short, "seat")} short of taking its players.`;
    return locked.length > 0 ? `To break it, first move or unlock ${listed(locked)}.` : undefined;
  }
</script>

{#snippet controls(table: SeatedTable, obstacle: string | undefined)}
  <div class="row">
    <div class="grow">
      <h3>Button</h3>
      <p class="muted small">
        {#if table.blinds}Blinds in seats {table.blinds.small} and {table.blinds.big}.
        {:else if table.button === null}Not set yet.{/if}
      </p>
    </div>
    {#if canAdvance(tournament, table)}
      <Button icon={StepForward} onclick={() => advanceButton(tournament, table)}>Next hand</Button>
    {/if}
  </div>
  <SeatNumbers
    label="Button"
    numbers={range(1, table.seats)}
    chosen={table.button}
    onpick={(seat) => press.run(() => setButton(tournament, table, seat))}
  />
  <h3>Seats</h3>
  <SeatNumbers
    label="Seats"
    numbers={range(2, 10)}
    chosen={table.seats}
    nameOf={(seats) => `${seats} seats`}
    onpick={(seats) => press.run(() => resizeTable(tournament, table, seats))}
  />
  {#if table.roomTableId === null}
    <Form
      submitLabel="Rename"
      disabled={name === table.name}
      onsubmit={() => renameTable(tournament, table, name).then(close)}
    >
      <TextField label="Name" name="name" maxlength={40} bind:value={name} />
    </Form>
  {:else}
    <p class="muted small">It is one of the room's tables, so it takes its name from Room.</p>
  {/if}
  {#if !tournament.view.format.rounds}<div class="stack break">
      <Button
        tone="danger"
        icon={Split}
        disabled={obstacle !== undefined}
        onclick={() => onbreak(table).then(close)}
      >
        {table.players.length > 0 ? "Break this table" : "Close this table"}
      </Button>
      {#if table.players.length > 0}
        <p class="muted small">
          {obstacle ?? "Its players draw seats at the other tables. It can be undone."}
        </p>
      {/if}
    </div>{/if}
{/snippet}

<Sheet title={(current ?? opened).name}>
  {#if current && tournament.canRun}
    {@render controls(current, whyNoBreak(current))}
  {:else}
    <Empty title="This table is closed" />
  {/if}
</Sheet>

<style>
  .break {
    gap: var(--s2);
    padding-top: var(--s3);
    border-top: 1px solid var(--line);
  }
</style>
