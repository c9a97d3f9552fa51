<script lang="ts">
  import type { SettingsView } from "#contract/tournaments.ts";
  import { hasRounds, isPlayedStraight, roundsInWords, StackMakeUp } from "#web/features/blocks/index.ts";
  import { LengthEstimate } from "#web/features/planning/index.ts";
  import { Card } from "#web/ui/index.ts";

  interface Props {
    settings: SettingsView;
    chips: number;
    players: number;
    startsAt: string | null;
  }

  /** How long the night will run with this field, and whether the chips cover it. */
  let { settings, chips, players, startsAt }: Props = $props();
  const { format, levels, denominations, punctualityBonusChips } = $derived(settings);
</script>

{#if chips > 0 && players >= 2}
  <Card title="What to expect">
    {#if hasRounds(format.kind)}<p>{roundsInWords(settings, players)}</p>
    {:else if isPlayedStraight(format.kind)}
      <LengthEstimate {levels} {players} {startsAt} startingChips={chips + punctualityBonusChips} />
    {/if}
    <StackMakeUp {denominations} chips={chips + punctualityBonusChips} {players} {levels} />
  </Card>
{/if}
