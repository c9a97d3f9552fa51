<script lang="ts">
  import { untrack } from "svelte";
  import type { TabView } from "#contract/sales.ts";
  import { ordinal } from "#domain/words.ts";
  import { undoAction } from "#web/features/activity/index.ts";
  import { NoDrawerNotice } from "#web/features/drawers/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Facts, Form, NumberField, Segmented, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";
  import { notesInWords } from "./notes.ts";

  let { tournament, row }: { tournament: OpenTournament; row: TabView } = $props();
  const close = useCloseSheet();
  const { playerId, name, place, prize, bountyWon, sidePrizes, paidOut, ticketValue, tab } = untrack(
    () => row,
  );
  const isPayOut = tab > 0;
  const unpaid = prize + bountyWon + sidePrizes - paidOut - ticketValue - tab;
  let amount = $state(Math.abs(tab));
  let tender = $state<"cash" | "card">("cash");

  // The lines add up to the total under them, whichever way the money goes.
  const sign = isPayOut ? 1 : -1;
  const line = (label: string, value: number): false | { label: string; value: string } =>
    value !== 0 && { label, value: tournament.money(sign * value) };

  async function pay(): Promise<void> {
    const body = { playerId, direction: isPayOut ? "payOut" : "collect", amount, tender } as const;
    const { actionId } = await api.call("POST /tournaments/{id}/payments", { id: tournament.id, body });
    toast.success(
      isPayOut ? `Paid ${name} ${tournament.money(amount)}` : `${name} paid ${tournament.money(amount)}`,
      undoAction(tournament, actionId),
    );
    close();
  }
</script>

<Sheet title={isPayOut ? `Pay ${name}` : `Collect from ${name}`}>
  <Facts
    rows={[
      line(place === null ? "By the deal" : `Prize for ${ordinal(place)}`, prize),
      line("Bounties", bountyWon),
      line("Side prizes", sidePrizes),
      line("Paid with a ticket", -ticketValue),
      line("Already paid out", -paidOut),
      line(unpaid > 0 ? "Bought and not paid for" : "Given back", -unpaid),
      { label: isPayOut ? "We owe" : "They owe", value: tournament.money(Math.abs(tab)), isTotal: true },
    ]}
  />
  {#if tender === "cash"}<NoDrawerNotice currency={tournament.view.currency.code} />{/if}
  <Form onsubmit={pay} submitLabel="{isPayOut ? 'Hand over' : 'Take'} {tournament.money(amount)}">
    <NumberField
      label="Amount"
      name="amount"
      hint={isPayOut && tender === "cash" ? notesInWords(tournament, [amount]) : undefined}
      currency={tournament.view.currency}
      bind:value={amount}
    />
    <Segmented
      label="Tender"
      options={[
        { value: "cash", label: "Cash" },
        { value: "card", label: "Card or transfer" },
      ]}
      bind:value={tender}
    />
  </Form>
</Sheet>
