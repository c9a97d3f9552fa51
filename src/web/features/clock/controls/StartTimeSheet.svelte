<script lang="ts">
  import { fromAbsolute, parseDateTime, toCalendarDateTime } from "@internationalized/date";
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatTime, live } from "#web/platform/index.ts";
  import { Button, Form, Sheet, Switch, TextField, useCloseSheet } from "#web/ui/index.ts";

  const QUARTER_MS = 15 * 60_000;

  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  const { id, view, settings } = untrack(() => tournament);
  const { timeZone } = view;
  const nextQuarterMs = Math.ceil((live.wallNowMs() + 60_000) / QUARTER_MS) * QUARTER_MS;
  const quarters = [0, 1, 2].map((count) => nextQuarterMs + count * QUARTER_MS);

  function fieldsOf(atMs: number): { date: string; time: string } {
    const text = toCalendarDateTime(fromAbsolute(atMs, timeZone)).toString();
    return { date: text.slice(0, 10), time: text.slice(11, 16) };
  }

  let typed = $state(fieldsOf(view.startsAt ? Date.parse(view.startsAt) : nextQuarterMs));
  let startsByItself = $state(settings.clock.startsByItself);

  async function save(startsAt: string | null): Promise<void> {
    await api.call("PATCH /tournaments/{id}", {
      id,
      body: { settings: { startsAt, clock: { startsByItself } } },
    });
    close();
  }

  async function submit(): Promise<void> {
    if (!/^\d{4}-/.test(typed.date) || !typed.time) throw new Error("Give both a day and a time.");
    const at = parseDateTime(`${typed.date}T${typed.time}`).toDate(timeZone);
    if (at.getTime() <= live.wallNowMs()) throw new Error("That time has passed. Check the day.");
    await save(at.toISOString());
  }
</script>

<Sheet title="Start time">
  <Form submitLabel="Save" onsubmit={submit}>
    <div class="row">
      {#each quarters as atMs (atMs)}
        <Button isWide onclick={() => (typed = fieldsOf(atMs))}>{formatTime(atMs, timeZone)}</Button>
      {/each}
    </div>
    <div class="columns" style:--column="140px">
      <TextField label="Time" type="time" name="settings.startsAt" bind:value={typed.time} />
      <TextField label="Day" type="date" bind:value={typed.date} />
    </div>
    <Switch
      label="Start by itself"
      hint="If at least {settings.minPlayers} players are in by then."
      bind:checked={startsByItself}
    />
    {#snippet actions()}
      {#if view.startsAt}<Button onclick={() => save(null)}>No start time</Button>{/if}
    {/snippet}
  </Form>
</Sheet>
