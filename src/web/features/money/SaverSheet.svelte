<script lang="ts">
  import { untrack } from "svelte";
  import { sumOf } from "#domain/lists.ts";
  import { MAX_AMOUNT, money } from "#domain/money/money.ts";
  import { ladderFor } from "#domain/payouts/ladder.ts";
  import { ordinal } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Facts, Form, NumberField, Segmented, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";

  type Rules = Parameters<typeof ladderFor>[0];
  type Saver = NonNullable<Rules["bubblePrize"]>;

  /** A prize for the bubble, agreed at the table. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  const { id, payouts, prizePool, entries, uniquePlayers, currency, arePayoutsPublished } = untrack(() => ({
    ...tournament.view,
  }));
  const place = ordinal(payouts.length + 1);
  const most = Math.min(payouts.at(-1)?.amount ?? 0, MAX_AMOUNT - prizePool);

  let amount = $state(untrack(() => Math.min(tournament.settings.buyIn.amount, most)));
  let paidBy = $state<Saver["paidBy"]>("first");

  const saver = $derived({ amount: money(Math.max(0, Math.min(amount, most))), paidBy });
  const ladder = $derived(
    ladderFor(
      { ...(tournament.settings.payouts as Rules), bubblePrize: saver },
      money(prizePool + (paidBy === "house" ? saver.amount : 0)),
      { entries, players: uniquePlayers },
    ),
  );
  const fromTo = (before: number, after: number): string =>
    before === after ? tournament.money(after) : `${tournament.money(before)} → ${tournament.money(after)}`;
  const rows = $derived(
    ladder.map(
      (prize, index) =>
        // A long ladder shows only what changes.
        (ladder.length <= 10 || prize !== payouts[index]?.amount) && {
          label: ordinal(index + 1),
          value: fromTo(payouts[index]?.amount ?? 0, prize),
        },
    ),
  );
  const total = $derived(sumOf(ladder, (prize) => prize));

  /** A change of prizes takes them back to a draft, and the room has agreed to these. */
  async function set(bubblePrize: Saver | null): Promise<void> {
    const body = { settings: { payouts: { bubblePrize } } };
    const changed = await api.call("PATCH /tournaments/{id}", { id, body });
    if (arePayoutsPublished && !changed.arePayoutsPublished)
      await api.call("POST /tournaments/{id}/payouts/publish", { id });
  }

  async function agree(): Promise<void> {
    if (tournament.view.remaining !== payouts.length + 1)
      throw new Error("The field has changed, so this is no longer the bubble.");
    const news = `${place} now pays ${tournament.money(ladder[payouts.length] ?? 0)}`;
    await set(saver);
    toast.success(news, { label: "Undo", run: () => set(null) });
    close();
  }
</script>

<Sheet title="A saver for {place}">
  <Form onsubmit={agree} submitLabel="Agree the saver" disabled={ladder.length <= payouts.length} isSticky>
    <NumberField
      label="{place} gets"
      name="settings.payouts.bubblePrize.amount"
      hint={amount > most ? `At most ${tournament.money(most)}, as the place above.` : undefined}
      {currency}
      bind:value={amount}
    />
    <Segmented
      label="Paid by"
      options={[
        { value: "first", label: "Off first" },
        { value: "pool", label: "Off all" },
        { value: "house", label: "The house" },
      ]}
      bind:value={paidBy}
    />
    <Facts rows={[...rows, { label: "Prize pool", value: fromTo(prizePool, total), isTotal: true }]} />
  </Form>
</Sheet>
