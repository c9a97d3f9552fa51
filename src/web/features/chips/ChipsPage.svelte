<script lang="ts">
  import Diff from "@lucide/svelte/icons/diff";
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatNumber } from "#web/platform/index.ts";
  import { Button, Loaded, Page, sheets, Stats } from "#web/ui/index.ts";
  import AdjustSheet from "./AdjustSheet.svelte";
  import { areChipsBagged } from "./bagged.ts";
  import DenominationsCard from "./DenominationsCard.svelte";
  import LedgerCard from "./LedgerCard.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const chips = untrack(() => tournament).follow(() =>
    api.call("GET /tournaments/{id}/chips", { id: tournament.id }),
  );
  const bigBlind = $derived(
    tournament.settings.levels.find(
      (level, at) => at >= tournament.clock.position && level.levelType === "round",
    )?.bigBlind,
  );
</script>

<Page title="Chips" back="/more">
  {#snippet actions()}
    {#if tournament.canRun && !areChipsBagged(tournament)}
      <Button icon={Diff} onclick={() => sheets.open(AdjustSheet, { tournament })}>Adjust</Button>
    {/if}
  {/snippet}
  <Loaded from={chips}>
    {#snippet children(ledger)}
      <Stats
        items={[
          { label: "Chips in play", value: formatNumber(ledger.chipsInPlay) },
          {
            label: "Average stack",
            value: formatNumber(ledger.averageStack),
            note: bigBlind ? `${formatNumber(Math.round(ledger.averageStack / bigBlind))} BB` : undefined,
          },
        ]}
      />
      <div class="columns">
        <DenominationsCard {tournament} {ledger} />
        <LedgerCard {tournament} {ledger} />
      </div>
    {/snippet}
  </Loaded>
</Page>
