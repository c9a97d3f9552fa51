<script lang="ts">
  import { untrack } from "svelte";
  import { isSameJson } from "#domain/same.ts";
  import type { Terms } from "#domain/series/terms.ts";
  import { PointsEditor, TieBreakFields, TotalFields } from "#web/ui/formulas/index.ts";
  import { Card, Form, guardChanges, leaveFor, NotesField, NumberField, TextField } from "#web/ui/index.ts";
  import QualifyingFields from "./QualifyingFields.svelte";

  interface Props {
    original: Terms;
    submitLabel: string;
    save: (terms: Terms) => Promise<{ id: string }>;
  }

  let { original, submitLabel, save }: Props = $props();
  const before = untrack(() => original);
  const terms = $state(structuredClone(before));
  guardChanges(() => !isSameJson(terms, before));

  async function submit(): Promise<void> {
    const { id } = await save($state.snapshot(terms));
    await leaveFor(`/series/${id}`);
  }
</script>

<Form onsubmit={submit} {submitLabel} isSticky>
  <Card>
    <div class="columns">
      <TextField label="Name" name="name" maxlength={80} bind:value={terms.name} />
      <div class="columns" style:--column="140px">
        <TextField label="First day" name="startsOn" type="date" bind:value={terms.startsOn} />
        <TextField label="Last day" name="endsOn" type="date" bind:value={terms.endsOn} />
      </div>
    </div>
    <NotesField
      label="For its public page: who runs it, and what there is to win"
      name="description"
      bind:value={terms.description}
    />
  </Card>
  <PointsEditor name="rules.formula" bind:value={terms.rules.formula}>
    <Card title="Total">
      <TotalFields name="rules.total" bind:value={terms.rules.total} />
      <NumberField label="Nights to qualify" name="rules.minNights" bind:value={terms.rules.minNights} />
    </Card>
    <Card title="The final"><QualifyingFields bind:value={terms.qualifying} /></Card>
    <Card title="Tie-breaks"><TieBreakFields bind:value={terms.rules.tieBreaks} /></Card>
  </PointsEditor>
</Form>
