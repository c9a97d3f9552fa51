<script lang="ts">
  import type { BlueprintView } from "#contract/blueprints.ts";
  import type { RoomTableView } from "#contract/room.ts";
  import { layOut, seatsIn } from "#domain/blueprints/lay-out.ts";
  import { range } from "#domain/lists.ts";
  import type { FormatKind } from "#domain/tournament/formats/settings.ts";
  import { hasRounds } from "#web/features/blocks/index.ts";
  import { BlueprintChoice } from "#web/features/blueprints/index.ts";
  import { TableTile } from "#web/features/room/index.ts";
  import { Card, SelectField, type Option } from "#web/ui/index.ts";
  import { MOST_NEW_TABLES, type TableChoice, type TableWishes } from "./table-choice.ts";

  interface Props {
    room: RoomTableView[];
    kind: FormatKind;
    players: number;
    choice: TableChoice;
    wishes: TableWishes;
    seatsPerTable: number;
    blueprint: BlueprintView | undefined;
  }

  let {
    room,
    kind,
    players,
    choice,
    wishes = $bindable(),
    seatsPerTable = $bindable(),
    blueprint = $bindable(),
  }: Props = $props();
  const seats = $derived(blueprint ? seatsIn(layOut(blueprint.tables, room).plans) : choice.seats);
  const numbers = (from: number, to: number): Option<number>[] =>
    range(from, to).map((value) => ({ value, label: String(value) }));

  function toggle(id: string): void {
    wishes.ids = choice.ids.includes(id) ? choice.ids.filter((each) => each !== id) : [...choice.ids, id];
  }
</script>

<Card title="Seating">
  <BlueprintChoice {room} bind:blueprint />
  {#if room.length > 0 && !blueprint}
    <div class="tiles">
      {#each room as table (table.id)}
        <TableTile
          {table}
          isChosen={choice.ids.includes(table.id)}
          onclick={table.heldBy ? undefined : () => toggle(table.id)}
        />
      {/each}
    </div>
  {/if}
  {#if !blueprint}<div class="columns" style:--column="120px">
      <SelectField
        label={room.length > 0 ? "Extra tables" : "Tables"}
        options={numbers(room.length > 0 ? 0 : 1, MOST_NEW_TABLES)}
        bind:value={() => choice.newCount, (count) => (wishes.newCount = count)}
      />
      {#if kind !== "headsUp"}<SelectField
          label="Seats at each"
          options={numbers(2, 10)}
          bind:value={seatsPerTable}
        />{/if}
    </div>{/if}
  {#if hasRounds(kind)}
    <p class="muted small">The draw uses these first, and opens more if it needs them.</p>
  {:else if seats < players}
    <p class="small toned" data-tone="warning">
      Seats for {seats} of {players}. The rest wait as alternates until you open another table.
    </p>
  {:else}
    <p class="muted small">Seats for {seats}. You can open more tables later.</p>
  {/if}
</Card>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: var(--s2);
  }
</style>
