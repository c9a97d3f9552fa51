<script lang="ts">
  import type { Snippet } from "svelte";
  import { counted, rakeLabel } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Card, Facts } from "#web/ui/index.ts";

  interface Props {
    tournament: OpenTournament;
    isItemised?: boolean;
    actions?: Snippet;
  }

  /** From sales to prize pool, as a sum that the director can check by eye. */
  let { tournament, isItemised, actions }: Props = $props();
  const money = $derived(tournament.floor.money);

  const sideLabel = $derived.by(() => {
    const { format, pool } = tournament.settings;
    if (format.kind !== "multiFlight" || format.flights.forfeitedBagPrize === 0) return "Side prizes";
    return pool.sidePrizes.length > 0 ? "Side prizes and bags given up" : "Bags given up";
  });

  const kinds = { buyIn: "buy-in", reentry: "re-entry", rebuy: "rebuy", addOn: "add-on" };
  const row = (label: string, amount: number): false | { label: string; value: string } =>
    amount !== 0 && { label, value: tournament.money(amount) };
  const sales = $derived(
    isItemised && money.salesByKind.length > 0
      ? money.salesByKind.map(({ kind, count, amount }) => ({
          label: counted(count, kinds[kind], kind === "reentry" ? "re-entries" : undefined),
          value: tournament.money(amount),
        }))
      : [{ label: "Sales", value: tournament.money(money.sales) }],
  );
</script>

<Card title="Money" {actions}>
  <Facts
    rows={[
      ...sales,
      row("Refunds", -money.refunds),
      ...money.rake.map(({ category, amount }) => row(`Rake: ${rakeLabel(category).toLowerCase()}`, -amount)),
      row("Bounties", -money.bounties),
      row(sideLabel, -money.sidePrizes),
      row("Added by the house", money.houseMoney),
      row("Overlay", money.overlay),
      { label: "Prize pool", value: tournament.money(money.prizePool), isTotal: true },
      row("Still to pay out", money.owedToPlayers),
      row("Players owe", money.owedByPlayers),
    ]}
  />
</Card>
