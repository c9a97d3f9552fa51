<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import type { RoomTableView } from "#contract/room.ts";
  import { resized, type BlueprintTable } from "#domain/blueprints/tables.ts";
  import { range } from "#domain/lists.ts";
  import { Button, Disclosure, Fault, SelectField, TextField, useFault } from "#web/ui/index.ts";

  let { tables = $bindable(), room }: { tables: BlueprintTable[]; room: RoomTableView[] } = $props();
  const { form } = useFault(() => undefined);

  const summaryOf = ({ seats, blockedSeats }: BlueprintTable): string =>
    `${seats} seats${blockedSeats.length > 0 ? `, ${blockedSeats.length} blocked` : ""}`;

  function toggle(table: BlueprintTable, seat: number): void {
    const others = table.blockedSeats.filter((number) => number !== seat);
    table.blockedSeats = table.blockedSeats.includes(seat) ? others : [...others, seat];
  }

  /** With nowhere to go, the table is taken out. */
  function move(from: number, to?: number): void {
    const taken = tables.splice(from, 1);
    if (to !== undefined) tables.splice(to, 0, ...taken);
    form?.forget("tables");
  }
</script>

<Fault name="tables" />
{#if tables.length > 0}
  <ol>
    {#each tables as table, index (table)}
      {const most = $derived(room.find(({ id }) => id === table.roomTableId)?.seats ?? 10)}
      <li>
        <Disclosure title={table.name} summary={summaryOf(table)}>
          <div class="columns" style:--column="120px">
            {#if table.roomTableId === undefined}
              <TextField
                label="Table name"
                name="tables.{index}.name"
                maxlength={40}
                bind:value={table.name}
              />
            {/if}
            <SelectField
              label="Seats"
              name="tables.{index}.seats"
              options={range(2, most).map((value) => ({ value, label: String(value) }))}
              bind:value={() => table.seats, (seats) => Object.assign(table, resized(table, seats))}
            />
          </div>
          <p class="muted small">Tap a seat to block it.</p>
          <div class="seats">
            {#each range(1, table.seats) as seat (seat)}
              {const isBlocked = $derived(table.blockedSeats.includes(seat))}
              <Button
                tone={isBlocked ? "danger" : undefined}
                label="{isBlocked ? 'Unblock' : 'Block'} seat {seat}"
                disabled={!isBlocked && table.seats - table.blockedSeats.length <= 2}
                onclick={() => toggle(table, seat)}
              >
                <span class={["figure", { blocked: isBlocked }]}>{seat}</span>
              </Button>
            {/each}
          </div>
          <div class="row">
            <Button
              kind="ghost"
              icon={ArrowUp}
              label="Move {table.name} up"
              disabled={index === 0}
              onclick={() => move(index, index - 1)}
            />
            <Button
              kind="ghost"
              icon={ArrowDown}
              label="Move {table.name} down"
              disabled={index === tables.length - 1}
              onclick={() => move(index, index + 1)}
            />
            <span class="grow"></span>
            <Button kind="ghost" tone="danger" label="Remove {table.name}" onclick={() => move(index)}>
              Remove
            </Button>
          </div>
        </Disclosure>
      </li>
    {/each}
  </ol>
{/if}

<style>
  li {
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  li:last-child {
    border-bottom: 1px solid var(--line);
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--s2);
  }
  .blocked {
    text-decoration: line-through;
  }
</style>
