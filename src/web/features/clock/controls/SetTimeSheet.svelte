<script lang="ts">
  import { untrack } from "svelte";
  import { rowInWords } from "#domain/tournament/clock/rows.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Form, NumberField, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { movesOf } from "../moves.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  const { clock, settings } = untrack(() => tournament);
  let minutes = $state<number | null>(Math.ceil((clock.extraBreakMs || clock.remainingMs) / 60_000));
  let seconds = $state<number | null>(null);
  let fields = $state<HTMLElement>();

  /** "5:30" is typed as the clock reads: the colon moves on to the seconds. */
  function skipColon(event: InputEvent): void {
    if (event.data !== ":") return;
    event.preventDefault();
    fields?.querySelectorAll("input")[1]?.focus();
  }

  async function submit(): Promise<void> {
    await movesOf(tournament, clock.position).setTime((minutes ?? 0) * 60 + (seconds ?? 0));
    close();
  }
</script>

<Sheet title="Time left in {rowInWords(clock, settings.levels)}">
  <Form submitLabel="Set the time" onsubmit={submit}>
    <div class="columns" style:--column="120px" bind:this={fields} onbeforeinput={skipColon}>
      <NumberField label="Minutes" name="seconds" whenEmpty="0" isFirst bind:value={minutes} />
      <NumberField label="Seconds" whenEmpty="0" bind:value={seconds} />
    </div>
  </Form>
</Sheet>
