<script lang="ts">
  import type { SeasonView } from "#contract/leagues.ts";
  import { TIE_BREAK_NAMES } from "#domain/leagues/words.ts";
  import { counted, listed } from "#domain/words.ts";
  import { PointsEditor } from "#web/ui/formulas/index.ts";
  import { SharedNotice } from "#web/features/sharing/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Card, leaveFor, sheets, toast } from "#web/ui/index.ts";
  import { ruleOf, seasonHref } from "../words.ts";
  import PreviewSheet from "./PreviewSheet.svelte";

  let { season, from }: { season: SeasonView; from: string } = $props();
  const { id, rules } = $derived(season);
  const played = $derived(season.nights + season.blockedNights);
  const ties = $derived(rules.tieBreaks.map((each) => TIE_BREAK_NAMES[each].toLowerCase()));

  async function rescore(): Promise<void> {
    const call = { id, body: { rules, rescores: true }, isSlow: true };
    async function save(): Promise<void> {
      await api.call("PUT /seasons/{id}/rules", call);
      toast.success(`Scored ${counted(played, "night")} again`);
      await leaveFor(seasonHref(call.id));
    }
    sheets.open(PreviewSheet, { preview: await api.call("POST /seasons/{id}/rules/preview", call), save });
  }
</script>

<SharedNotice {from} detail="These rules are set there. A new formula holds from the next night on.">
  {#snippet actions()}
    {#if played > 0}<Button onclick={rescore}>Score {counted(played, "night")} again</Button>{/if}
  {/snippet}
</SharedNotice>
<Card title="The table">
  <p>{ruleOf(season)}</p>
  {#if rules.total.method === "formula"}<code class="small">{rules.total.formula}</code>{/if}
  <p>{ties.length > 0 ? `Ties go by ${listed(ties)}, in that order.` : "Ties share a rank."}</p>
</Card>
{#key rules.formula}<PointsEditor name="formula" isReadonly value={rules.formula} />{/key}
