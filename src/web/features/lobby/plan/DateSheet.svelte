<script lang="ts">
  import { untrack } from "svelte";
  import type { PlanView, StaffEvent } from "#contract/lobby.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Form, NotesField, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import { patternInWords } from "../words.ts";
  import { localOf } from "./calendar.ts";
  import OfferFields from "./OfferFields.svelte";

  let { event, plan }: { event: StaffEvent; plan: PlanView } = $props();
  const close = useCloseSheet();
  const { id, changes, startsAt } = untrack(() => event);
  const { date: shownDate } = localOf(Date.parse(startsAt ?? ""));
  const { name, notes, time } = untrack(() => plan);
  const draft = $state({ name, notes, time, date: shownDate, settings: {}, ...changes });

  async function put(body: StaffEvent["changes"]): Promise<void> {
    await api.call("PUT /events/{id}/changes", { id, body });
    close();
  }

  /** Only what differs is kept, so that the rest goes on following the plan. */
  function save(): Promise<void> {
    return put({
      name: draft.name === name ? undefined : draft.name,
      notes: draft.notes === notes ? undefined : draft.notes,
      time: draft.time === time ? undefined : draft.time,
      date: draft.date === shownDate ? changes.date : draft.date,
      settings: Object.keys(draft.settings).length > 0 ? draft.settings : undefined,
    });
  }
</script>

<Sheet title="Change this date">
  <Form onsubmit={save} submitLabel="Save" isSticky>
    <p class="muted small">Usually: {patternInWords(plan)}. Reservations move with this one.</p>
    <TextField label="Name" name="name" bind:value={draft.name} />
    <div class="columns" style:--column="130px">
      <TextField label="Starts at" name="time" type="time" bind:value={draft.time} />
      <TextField label="Date" name="date" type="date" bind:value={draft.date} />
    </div>
    <OfferFields usual={plan} bind:settings={draft.settings} />
    <NotesField label="Note for players" name="notes" bind:value={draft.notes} />
    {#snippet actions()}
      {#if Object.keys(changes).length > 0}<Button onclick={() => put({})}>As usual</Button>{/if}
    {/snippet}
  </Form>
</Sheet>
