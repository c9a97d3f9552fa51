<script lang="ts">
  import { untrack } from "svelte";
  import type { SaleView } from "#contract/sales.ts";
  import { PriceFields } from "#web/features/blocks/index.ts";
  import { TenderChoice } from "#web/features/desk/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Disclosure, Form, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { saleLine } from "./sale-words.ts";
  import SalePreview from "./SalePreview.svelte";

  let { tournament, sale }: { tournament: OpenTournament; sale: SaleView } = $props();
  const close = useCloseSheet();
  const draft = $state(untrack(() => ({ price: structuredClone(sale.price), tender: sale.tender })));
  let reason = $state("");

  async function amend(): Promise<void> {
    await api.call("PATCH /tournaments/{id}/sales/{saleId}", {
      id: tournament.id,
      saleId: sale.id,
      body: { ...draft, reason },
    });
    toast.success("The sale is amended");
    close();
  }
</script>

<Sheet title="Amend the sale">
  <p class="muted">{saleLine(tournament, sale)}</p>
  <Form onsubmit={amend} submitLabel="Amend">
    <TenderChoice bind:value={draft.tender} />
    <Disclosure title="Price and chips" summary={tournament.money(draft.price.amount)}>
      <PriceFields
        prefix="price."
        hasBounty={sale.kind !== "addOn" && tournament.view.bounty.kind !== "none"}
        currency={tournament.view.currency}
        bind:value={draft.price}
      />
    </Disclosure>
    <TextField
      label="Reason"
      name="reason"
      hint="Kept in the audit trail."
      maxlength={200}
      bind:value={reason}
    />
    <SalePreview {tournament} body={{ type: "amendSale", saleId: sale.id, ...$state.snapshot(draft) }} />
  </Form>
</Sheet>
