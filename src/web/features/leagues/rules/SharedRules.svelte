<script lang="ts">
  import type { SeasonView } from "#contract/leagues.ts";
  import { TIE_BREAK_NAMES } from "#domain/leagues/words.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { PointsEditor } from "#web/ui/formulas/index.ts";
  import { SharedNotice } from "#web/features/sharing/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Card, Facts, leaveFor, sheets, toast } from "#web/ui/index.ts";
  import { seasonHref } from "../words.ts";
  import PreviewSheet from "./PreviewSheet.svelte";

  let { season, from }: { season: SeasonView; from: string } = $props();
  const { id, rules } = $derived(season);
  const played = $derived(season.nights + season.blockedNights);

  function totalOf({ total }: SeasonView["rules"]): string {
    if (total.method === "best") return `The best ${counted(total.count, "night")}`;
    return total.method === "sum" ? "All nights added up" : "By the formula below";
  }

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
  <Facts
    rows={[
      { label: "Total", value: totalOf(rules) },
      rules.plannedNights !== null && { label: "Nights planned", value: String(rules.plannedNights) },
      rules.minNights > 0 && { label: "Nights to qualify", value: String(rules.minNights) },
      ...rules.tieBreaks.map((each, index) => ({
        label: `${ordinal(index + 1)} tie-break`,
        value: TIE_BREAK_NAMES[each],
      })),
    ]}
  />
  {#if rules.total.method === "formula"}<code class="small">{rules.total.formula}</code>{/if}
</Card>
{#key rules.formula}<PointsEditor name="formula" isReadonly value={rules.formula} />{/key}
