<script lang="ts">
  import type { SeasonFund } from "#contract/drawers.ts";
  import { api, formatMoney } from "#web/platform/index.ts";
  import { Form, NumberField, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { moneyMoved } from "./follow.svelte.ts";

  let { fund }: { fund: SeasonFund } = $props();
  const { currency, balance } = $derived(fund);
  const close = useCloseSheet();
  let amount = $state<number | null>(null);
  let reason = $state("");

  async function save(): Promise<void> {
    const body = { amount: amount ?? 0, reason, currency: currency.code };
    const { id } = await api.call("POST /season-fund/withdrawals", { body });
    moneyMoved();
    toast.success(`Withdrew ${formatMoney(body.amount, currency)} from the season fund`, {
      label: "Undo",
      run: () => api.call("POST /season-fund/withdrawals/{id}/undo", { id }).then(moneyMoved),
    });
    close();
  }
</script>

<Sheet title="Withdraw from the season fund">
  <Form onsubmit={save} submitLabel="Record withdrawal">
    <NumberField
      label="Amount"
      name="amount"
      hint="No drawer changes. Up to {formatMoney(balance, currency)}"
      whenEmpty=""
      isFirst
      {currency}
      bind:value={amount}
    />
    <TextField
      label="Reason"
      name="reason"
      placeholder="Prizes for the final"
      maxlength={200}
      bind:value={reason}
    />
  </Form>
</Sheet>
