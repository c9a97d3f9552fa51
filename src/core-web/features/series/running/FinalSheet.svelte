<script lang="ts">
  import { untrack } from "svelte";
  import type { OwnSeries } from "#contract/core/series.ts";
  import { person } from "#core-web/platform/index.ts";
  import { Button, ConfirmSheet, Form, SelectField, Sheet, sheets, TextField, toast } from "#web/ui/index.ts";
  import QualifyingFields from "../terms/QualifyingFields.svelte";

  let { series, onchange }: { series: OwnSeries; onchange: () => void } = $props();
  const { id, final, venues, endsOn, qualifying } = untrack(() => series);
  const weekAfter = new Date(Date.parse(endsOn) + 7 * 86_400_000).toISOString().slice(0, 10);
  const draft = $state({
    venueId: (venues.find((venue) => venue.id === final?.venueId) ?? venues[0])?.id ?? "",
    date: final?.date ?? weekAfter,
    time: final?.time ?? "19:00",
    qualifying: { ...qualifying },
  });

  function done(news: string): void {
    sheets.closeAll();
    toast.success(news);
    onchange();
  }

  async function send(): Promise<void> {
    const sent = await person.api.call("PUT /series/{id}/final", { id, body: $state.snapshot(draft) });
    done(`Sent to ${sent.final?.venueName ?? "its host"}`);
  }

  function askToCallOff(): void {
    async function run(): Promise<void> {
      await person.api.call("DELETE /series/{id}/final", { id });
      done("The final is called off");
    }
    sheets.open(ConfirmSheet, {
      title: "Call the final off?",
      detail: "It leaves its host's lobby, with its reservations.",
      action: { label: "Call it off", tone: "danger", run },
    });
  }
</script>

<Sheet title="The final">
  <Form onsubmit={send} submitLabel="Send the final">
    <SelectField
      label="Hosting venue"
      name="venueId"
      hint="It gets the finalists' public names, and nothing else about them."
      options={venues.map((venue) => ({ value: venue.id, label: venue.name }))}
      bind:value={draft.venueId}
    />
    <div class="columns" style:--column="140px">
      <TextField label="Date" name="date" type="date" bind:value={draft.date} />
      <TextField label="Time there" name="time" type="time" bind:value={draft.time} />
    </div>
    <QualifyingFields bind:value={draft.qualifying} />
    {#snippet actions()}
      {#if final}<Button kind="ghost" tone="danger" onclick={askToCallOff}>Call it off</Button>{/if}
    {/snippet}
  </Form>
</Sheet>
