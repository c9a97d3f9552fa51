<script lang="ts">
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { NumberField, Segmented } from "#web/ui/index.ts";

  interface Props {
    tournament: OpenTournament;
    label: string;
    whenEmpty: string;
    /** A phone's number pad has no minus, so the direction is a choice of its own. */
    change: { sign: 1 | -1; chips: number | null };
    isSignFixed?: boolean;
  }

  let { tournament, label, whenEmpty, change = $bindable(), isSignFixed }: Props = $props();
  const before = $derived(tournament.view.chipsInPlay);
  const after = $derived(before + change.sign * (change.chips ?? 0));
  const directions: { value: 1 | -1; label: string }[] = [
    { value: 1, label: "More in play" },
    { value: -1, label: "Less in play" },
  ];
</script>

<NumberField
  {label}
  name="chips"
  {whenEmpty}
  hint="In play: {formatNumber(before)}{after === before ? '' : ` → ${formatNumber(after)}`}"
  bind:value={change.chips}
/>
{#if !isSignFixed}<Segmented label="Direction" options={directions} bind:value={change.sign} />{/if}
