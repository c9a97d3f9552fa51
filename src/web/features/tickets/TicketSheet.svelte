<script lang="ts">
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { TicketView } from "#contract/tickets.ts";
  import { api, can, formatDateTime, formatMoney } from "#web/platform/index.ts";
  import { Button, Facts, Form, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { statuses, targetOf } from "./words.ts";

  let { ticket, onchange }: { ticket: TicketView; onchange: () => void } = $props();
  const close = useCloseSheet();
  const { name, status, wonIn, usedIn, issuedAt } = $derived(ticket);
  const value = $derived(formatMoney(ticket.value, ticket.currency));
  let isCashing = $state(false);
  let reason = $state("");

  async function cash(): Promise<void> {
    const { actionId } = await api.call("POST /tickets/{id}/cash", { id: ticket.id, body: { reason } });
    const [{ id }, changed] = [wonIn, onchange];
    async function run(): Promise<void> {
      await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
      toast.success("Undone");
      changed();
    }
    toast.success(`${wonIn.name} owes ${name} ${value}`, { label: "Undo", icon: Undo2, run });
    changed();
    close();
  }
</script>

<Sheet title="{name}'s ticket">
  <Facts
    rows={[
      { label: "Status", value: statuses[status].word },
      { label: "Good for", value: targetOf(ticket) },
      { label: "Won in", value: wonIn.name },
      { label: "Issued", value: formatDateTime(issuedAt) },
      usedIn !== null && { label: "Used in", value: usedIn.name },
      { label: "Worth", value, isTotal: true },
    ]}
  />
  {#if status === "void"}
    <p class="muted small">A correction took the seat away.</p>
  {:else if status === "cashed"}
    <p class="muted small">Its value is paid out in the Financials of {wonIn.name}.</p>
  {:else if isCashing}
    <Form onsubmit={cash} submitLabel="Turn into {value}" tone="warning">
      <TextField
        label="Reason"
        name="reason"
        hint="{wonIn.name} then owes them the money, to be paid out in its Financials."
        maxlength={200}
        bind:value={reason}
      />
    </Form>
  {:else if status === "open" && can("admin")}
    <Button onclick={() => (isCashing = true)}>Turn into cash</Button>
  {/if}
</Sheet>
