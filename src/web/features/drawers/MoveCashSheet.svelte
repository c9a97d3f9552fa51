<script lang="ts">
  import type { DrawerView } from "#contract/drawers.ts";
  import { api, formatMoney } from "#web/platform/index.ts";
  import { Form, NumberField, Segmented, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { moneyMoved } from "./follow.svelte.ts";

  type Direction = "in" | "out";

  let { drawer }: { drawer: DrawerView } = $props();
  const close = useCloseSheet();
  let direction = $state<Direction>("in");
  let amount = $state<number | null>(null);
  let reason = $state("");

  async function save(): Promise<void> {
    const { id, name, currency } = drawer;
    const made = { direction, amount: amount ?? 0, reason };
    const move = (body: typeof made): Promise<void> =>
      api.call("POST /drawers/{id}/movements", { id, body }).then(moneyMoved);
    await move(made);
    const [sum, isIn] = [formatMoney(made.amount, currency), made.direction === "in"];
    toast.success(isIn ? `Put ${sum} in ${name}` : `Took ${sum} out of ${name}`, {
      label: "Undo",
      run: () =>
        move({ ...made, direction: isIn ? "out" : "in", reason: `Undoes the cash ${made.direction}` }),
    });
    close();
  }
</script>

<Sheet title="Cash in or out of {drawer.name}">
  <Form onsubmit={save} submitLabel={direction === "in" ? "Put cash in" : "Take cash out"}>
    <Segmented
      label="Direction"
      options={[
        { value: "in", label: "Cash in" },
        { value: "out", label: "Cash out" },
      ]}
      bind:value={direction}
    />
    <NumberField
      label="Amount"
      name="amount"
      whenEmpty=""
      isFirst
      currency={drawer.currency}
      bind:value={amount}
    />
    <TextField
      label="Reason"
      name="reason"
      maxlength={200}
      placeholder={direction === "in" ? "Change from the bar" : "To the safe"}
      hint="Not for sales, refunds or prizes."
      bind:value={reason}
    />
  </Form>
</Sheet>
