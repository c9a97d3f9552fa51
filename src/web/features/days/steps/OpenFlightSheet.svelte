<script lang="ts">
  import { fromAbsolute, parseDateTime, toCalendarDateTime } from "@internationalized/date";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { live } from "#web/platform/index.ts";
  import { Form, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import { openFlight } from "./actions.ts";

  let { tournament, label }: { tournament: OpenTournament; label: string } = $props();
  const close = useCloseSheet();
  const { timeZone } = $derived(tournament.view);
  let time = $state("");
  let pickedDate = $state<string>();

  /** Until one is picked, the day on which that time next comes round. */
  const date = $derived.by(() => {
    const now = toCalendarDateTime(fromAbsolute(live.wallNowMs(), timeZone));
    const hasPassed = time !== "" && time <= now.toString().slice(11, 16);
    return (
      pickedDate ??
      now
        .add({ days: Number(hasPassed) })
        .toString()
        .slice(0, 10)
    );
  });

  function startsAt(): string | null {
    if (time === "") return null;
    if (!/^\d{4}-/.test(date)) throw new Error("Give both a day and a time.");
    const at = parseDateTime(`${date}T${time}`).toDate(timeZone);
    if (at.getTime() <= live.wallNowMs()) throw new Error("That time has passed. Check the day.");
    return at.toISOString();
  }

  async function open(): Promise<void> {
    await openFlight(tournament, startsAt());
    close();
  }
</script>

<Sheet title="Open Day {label}">
  <p class="muted">The desk opens again, and the clock waits at level 1. The pool carries on.</p>
  <Form onsubmit={open} submitLabel="Open for entries">
    <div class="columns" style:--column="140px">
      <TextField label="Start time" type="time" name="startsAt" hint="Optional." bind:value={time} />
      <TextField label="Day" type="date" bind:value={() => date, (typed) => (pickedDate = typed)} />
    </div>
  </Form>
</Sheet>
