<script lang="ts">
  import { untrack } from "svelte";
  import type { SaleView } from "#contract/sales.ts";
  import { sumOf } from "#domain/lists.ts";
  import type { Tender } from "#web/features/desk/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Facts, Form, Segmented, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { saleLine } from "./sale-words.ts";
  import SalePreview from "./SalePreview.svelte";

  let { tournament, sale }: { tournament: OpenTournament; sale: SaleView } = $props();
  const close = useCloseSheet();
  let tender = $state<Tender>();
  let reason = $state("");

  const bought = untrack(() => tournament).follow(() =>
    api.all("GET /tournaments/{id}/sales", { id: tournament.id, query: { playerId: sale.playerId } }),
  );
  const isEntry = $derived(sale.kind === "buyIn" || sale.kind === "reentry");
  const goingBack = $derived(
    (bought.data ?? []).filter(
      ({ id, entryId, isRefunded }) => !isRefunded && (isEntry ? entryId === sale.entryId : id === sale.id),
    ),
  );

  function line(label: string, by: Tender): false | { label: string; value: string; isTotal: boolean } {
    // What was never paid is not handed back.
    const amount = sumOf(
      goingBack.filter((each) => (each.tender === "owes" ? "owes" : (tender ?? each.tender)) === by),
      ({ price, ticketValue }) => price.amount - ticketValue,
    );
    return amount > 0 && { label, value: tournament.money(amount), isTotal: by !== "owes" };
  }

  async function refund(): Promise<void> {
    await api.call("POST /tournaments/{id}/sales/{saleId}/refund", {
      id: tournament.id,
      saleId: sale.id,
      body: { tender, reason: reason.trim() || undefined },
    });
    toast.success(`${sale.name} is refunded`);
    close();
  }
</script>

<Sheet title="Refund this?">
  <p class="muted">{saleLine(tournament, sale)}</p>
  <Form onsubmit={refund} submitLabel="Refund" tone="danger">
    <SalePreview {tournament} body={{ type: "refund", saleId: sale.id, tender }} />
    <Segmented
      label="Give it back"
      options={[
        { value: undefined, label: "As paid" },
        { value: "cash", label: "Cash" },
        { value: "card", label: "Card" },
        { value: "owes", label: "To tab" },
      ]}
      bind:value={tender}
    />
    <Facts
      rows={[
        sale.ticketValue > 0 && {
          label: "Their ticket is good again",
          value: tournament.money(sale.ticketValue),
        },
        line("Credited to their tab", "owes"),
        line("Back to their card", "card"),
        line("Hand back in cash", "cash"),
      ]}
    />
    <TextField label="Reason" name="reason" placeholder="Optional" maxlength={200} bind:value={reason} />
  </Form>
</Sheet>
