<script lang="ts">
  import type { TrackingView } from "#contract/tracking.ts";
  import { signedMoney } from "#web/features/profile/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Card, Facts } from "#web/ui/index.ts";

  let { tournament, night }: { tournament: OpenTournament; night: TrackingView } = $props();

  const signed = (amount: number): string => signedMoney(amount, tournament.view.currency);
  const line = (label: string, amount: number): false | { label: string; value: string } =>
    amount !== 0 && { label, value: signed(amount) };
</script>

<Card title="Money">
  <Facts
    rows={[
      line("Prize", night.prize),
      line("Bounties won", night.bountyWon),
      line("Side prizes", night.sidePrizes),
      line("Spent", -night.spent),
      { label: "Net take", value: signed(night.net), isTotal: true },
    ]}
  />
</Card>
