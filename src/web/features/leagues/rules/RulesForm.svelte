<script lang="ts">
  import { untrack } from "svelte";
  import type { SeasonView } from "#contract/leagues.ts";
  import { isSameJson } from "#domain/same.ts";
  import { counted } from "#domain/words.ts";
  import { PointsEditor, TieBreakFields, TotalFields } from "#web/ui/formulas/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Card, Form, guardChanges, leaveFor, NumberField, sheets, Switch, toast } from "#web/ui/index.ts";
  import { seasonHref } from "../words.ts";
  import PreviewSheet from "./PreviewSheet.svelte";

  let { season }: { season: SeasonView } = $props();
  // Taken once: the season loads again after a lost link, and must not replace what was typed.
  const { id, rules: original, nights, blockedNights } = untrack(() => season);
  const played = nights + blockedNights;
  const rules = $state(structuredClone(original));
  let rescores = $state(false);
  guardChanges(() => !isSameJson(rules, original));

  async function submit(): Promise<void> {
    const body = { rules: $state.snapshot(rules), rescores };
    async function save(): Promise<void> {
      await api.call("PUT /seasons/{id}/rules", { id, body, isSlow: true });
      await leaveFor(seasonHref(id));
      toast.success(body.rescores ? `Scored ${counted(played, "night")} again` : "Saved the rules");
    }
    if (played === 0) await save();
    else
      sheets.open(PreviewSheet, {
        preview: await api.call("POST /seasons/{id}/rules/preview", { id, body, isSlow: true }),
        save,
      });
  }
</script>

<Form onsubmit={submit} submitLabel={played === 0 ? "Save rules" : "Preview the table"} isSticky>
  <PointsEditor name="rules.formula" bind:value={rules.formula}>
    {#if played > 0}
      <Card>
        <Switch
          label="Score all {counted(played, 'night')} again with this formula"
          hint="Otherwise they keep their points, and it is for nights to come."
          bind:checked={rescores}
        />
      </Card>
    {/if}
    <Card title="Season total">
      <TotalFields name="rules.total" bind:value={rules.total} />
      <div class="columns" style:--column="120px">
        <NumberField
          label="Nights planned"
          name="rules.plannedNights"
          whenEmpty="Any"
          bind:value={rules.plannedNights}
        />
        <NumberField label="Nights to qualify" name="rules.minNights" bind:value={rules.minNights} />
      </div>
    </Card>
    <Card title="Tie-breaks">
      <TieBreakFields bind:value={rules.tieBreaks} />
    </Card>
  </PointsEditor>
</Form>
