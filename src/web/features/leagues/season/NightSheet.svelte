<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import { untrack } from "svelte";
  import type { SeasonNight, SeasonView } from "#contract/leagues.ts";
  import { PointsField } from "#web/ui/formulas/index.ts";
  import { api } from "#web/platform/index.ts";
  import {
    Button,
    ConfirmSheet,
    Form,
    Notice,
    NumberField,
    Sheet,
    sheets,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import { problemOf } from "./problems.ts";

  let { season, night }: { season: SeasonView; night: SeasonNight } = $props();
  const close = useCloseSheet();
  const { path, was, name } = untrack(() => ({
    path: { id: season.id, tournamentId: night.tournamentId },
    was: night.formula ?? (night.status === "waiting" ? season.rules.formula : ""),
    name: night.name,
  }));
  let formula = $state(was);
  let hundredths = $state(untrack(() => Math.round(night.weight * 100)));

  async function save(): Promise<void> {
    const isNew = formula !== was || night.status === "blocked";
    await api.call("PUT /seasons/{id}/nights/{tournamentId}", {
      ...path,
      body: { weight: hundredths / 100, formula: isNew ? formula : undefined },
    });
    close();
  }

  function remove(): void {
    sheets.open(ConfirmSheet, {
      title: `Take ${name} out?`,
      detail: "Its points leave this season, with any adjustments that are part of it. Its results stay.",
      action: {
        label: "Take it out",
        tone: "danger",
        run: () => api.call("DELETE /seasons/{id}/nights/{tournamentId}", path).then(close),
      },
    });
  }
</script>

<Sheet title={name} isWide>
  <Form onsubmit={save} submitLabel={night.status === "waiting" ? "Save" : "Score again"}>
    {#if night.problem}<Notice tone="danger" icon={CircleAlert} title="This night has given no points">
        {problemOf(night)}
      </Notice>{/if}
    <NumberField
      label="Weight"
      name="weight"
      decimals={2}
      hint="2 for double points."
      bind:value={hundredths}
    />
    <h3 class="eyebrow">This night's formula</h3>
    <PointsField name="formula" bind:value={formula} />
    {#snippet actions()}
      <Button href="/tournaments/{path.tournamentId}">Results</Button>
      <Button tone="danger" onclick={remove}>Take out</Button>
    {/snippet}
  </Form>
</Sheet>
