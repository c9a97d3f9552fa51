<script lang="ts">
  import { parseAbsolute, parseDate, toCalendarDate } from "@internationalized/date";
  import { untrack } from "svelte";
  import type { PlayerView } from "#contract/players.ts";
  import { api, venue } from "#web/platform/index.ts";
  import { Button, Form, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();
  const close = useCloseSheet();
  const { id, name, barred } = untrack(() => player);
  const { timeZone } = venue.current;
  let reason = $state(barred?.reason ?? "");
  let date = $state(barred?.until ? toCalendarDate(parseAbsolute(barred.until, timeZone)).toString() : "");

  /** Puts back what stood when the sheet opened. */
  async function restore(): Promise<void> {
    if (barred)
      await api.call("PUT /players/{id}/bar", { id, body: { ...barred, reason: barred.reason ?? "" } });
    else await api.call("DELETE /players/{id}/bar", { id });
    onsaved();
  }

  function done(message: string): void {
    toast.success(message, { label: "Undo", run: restore });
    onsaved();
    close();
  }

  async function save(): Promise<void> {
    // What is not a date goes as it is, to be refused beside its field.
    const until = /^\d{4}-/.test(date) ? parseDate(date).toDate(timeZone).toISOString() : date || null;
    await api.call("PUT /players/{id}/bar", { id, body: { reason, until } });
    done(`${name} is barred`);
  }

  async function lift(): Promise<void> {
    await api.call("DELETE /players/{id}/bar", { id });
    done(`${name} may play again`);
  }
</script>

<Sheet title={barred ? `${name} is barred` : `Bar ${name}`}>
  <Form onsubmit={save} submitLabel={barred ? "Save" : "Bar"} tone={barred ? undefined : "danger"}>
    <TextField
      label="Reason"
      name="reason"
      hint="The desk sees this, and cannot buy them in."
      maxlength={200}
      isFirst={!barred}
      bind:value={reason}
    />
    <TextField
      label="May play again from"
      name="until"
      type="date"
      hint="Leave it empty for a bar with no end."
      bind:value={date}
    />
    {#snippet actions()}
      {#if barred}<Button isWide onclick={lift}>Lift the bar</Button>{/if}
    {/snippet}
  </Form>
</Sheet>
