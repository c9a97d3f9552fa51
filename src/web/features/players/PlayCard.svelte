<script lang="ts">
  import type { EntryView } from "#contract/entries.ts";
  import type { TrackingView } from "#contract/tracking.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber, formatSpan } from "#web/platform/index.ts";
  import { Card, Facts } from "#web/ui/index.ts";

  let { tournament, night, entry }: { tournament: OpenTournament; night: TrackingView; entry: EntryView } =
    $props();
  const { rebuys, addOns } = $derived(tournament.view);
</script>

<Card title="Play">
  <Facts
    rows={[
      { label: "Playing time", value: formatSpan(night.playingMs) },
      { label: "Table moves", value: String(night.moves) },
      night.entries > 1 && { label: "Entries", value: String(night.entries) },
      (rebuys.isOffered || night.rebuys > 0) && { label: "Rebuys", value: String(night.rebuys) },
      (addOns.isOffered || night.addOns > 0) && { label: "Add-ons", value: String(night.addOns) },
      { label: "Knockouts", value: String(night.knockouts) },
      entry.bounty > 0 && { label: "Bounty on their head", value: tournament.money(entry.bounty) },
      night.points !== 0 && { label: "Points", value: formatNumber(night.points) },
    ]}
  />
</Card>
