<script lang="ts">
  import type { TallyView } from "#contract/formats.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Badge, Progress } from "#web/ui/index.ts";
  import { gapWords } from "./bags.ts";

  /** The running total against the chips in play. */
  let { tally }: { tally: TallyView } = $props();
  const { players, counted, total, chipsInPlay, flagged } = $derived(tally);
  const gap = $derived(gapWords(tally));
</script>

<div class="stack" style:--gap="var(--s2)" role="status" aria-label="Tally">
  <div class="row">
    <strong class="grow tabular truncate">{counted} of {players} bags</strong>
    {#if flagged > 0}<Badge tone="warning">{flagged} flagged</Badge>{/if}
    {#if gap}<Badge tone="danger">{gap}</Badge>
    {:else if counted === players}<Badge tone="success">Adds up</Badge>{/if}
  </div>
  <Progress label="Bags counted" done={counted} total={players} />
  <p class="muted small tabular">{formatNumber(total)} of {formatNumber(chipsInPlay)} chips in play</p>
</div>
