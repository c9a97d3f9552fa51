<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import type { BlueprintView } from "#contract/blueprints.ts";
  import type { RoomTableView } from "#contract/room.ts";
  import {
    stillThere,
    tableAt,
    tablesInPlay,
    USUAL_SEATS,
    type BlueprintTable,
  } from "#domain/blueprints/tables.ts";
  import { unusedName } from "#domain/tournament/seating/tables.ts";
  import { current } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Form, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import TableRows from "./TableRows.svelte";
  import { sizeOf } from "./words.ts";

  interface Props {
    /** Left out for a new one. */
    blueprint?: BlueprintView;
    room: RoomTableView[];
    onsaved: () => void;
  }

  let { blueprint, room, onsaved }: Props = $props();
  const close = useCloseSheet();
  const draft = $state<{ name: string; tables: BlueprintTable[] }>(
    untrack(() => ({ name: blueprint?.name ?? "", tables: stillThere(blueprint?.tables ?? []) })),
  );
  const unused = $derived(
    room.filter(({ id }) => !draft.tables.some(({ roomTableId }) => roomTableId === id)),
  );
  const inPlay = $derived(tablesInPlay(current.tournament?.tables.data ?? [], room));

  function addExtra(): void {
    const name = unusedName(room.length > 0 ? "Extra" : "Table", [...room, ...draft.tables]);
    draft.tables.push({ name, seats: draft.tables.at(-1)?.seats ?? USUAL_SEATS, blockedSeats: [] });
  }

  async function save(): Promise<void> {
    if (blueprint) await api.call("PATCH /blueprints/{id}", { id: blueprint.id, body: draft });
    else await api.call("POST /blueprints", { body: draft });
    onsaved();
    close();
  }
</script>

<Sheet title={blueprint?.name ?? "New blueprint"} isTall>
  <Form onsubmit={save} submitLabel="Save">
    <TextField label="Name" name="name" maxlength={80} bind:value={draft.name} />
    {#if draft.tables.length > 0}
      <h3 class="eyebrow">{sizeOf(draft.tables)}</h3>
    {:else if room.length + inPlay.length > 0}
      <h3 class="eyebrow">Start from</h3>
      <div class="row wrap">
        {#if room.length > 0}
          <Button isWide onclick={() => (draft.tables = room.map(tableAt))}>The whole room</Button>
        {/if}
        {#if inPlay.length > 0}
          <Button isWide onclick={() => (draft.tables = inPlay)}>
            <span class="truncate source">Tables of {current.tournament?.view.name}</span>
          </Button>
        {/if}
      </div>
    {/if}
    <TableRows bind:tables={draft.tables} {room} />
    <h3 class="eyebrow">Add</h3>
    <div class="row wrap">
      {#each unused as table (table.id)}
        <Button icon={Plus} label="Add {table.name}" onclick={() => draft.tables.push(tableAt(table))}>
          <span class="truncate source">{table.name}</span>
        </Button>
      {/each}
      <Button icon={Plus} onclick={addExtra}>{room.length > 0 ? "An extra table" : "A table"}</Button>
    </div>
  </Form>
</Sheet>

<style>
  .source {
    max-width: 260px;
  }
</style>
