<script lang="ts" module>
  import type { Wish } from "#domain/structures/wizard/request.ts";

  export type Answers = Wish & { chipSetId: string };
</script>

<script lang="ts">
  import { range } from "#domain/lists.ts";
  import { formatSpan } from "#web/platform/index.ts";
  import { Disclosure, NumberField, SelectField, type Option } from "#web/ui/index.ts";

  interface Props {
    answers: Answers;
    isMoreOpen: boolean;
    chipSets: { id: string; name: string }[];
  }

  let { answers = $bindable(), isMoreOpen = $bindable(), chipSets }: Props = $props();

  const lengths = range(2, 24).map((halfHours) => ({
    value: halfHours * 30,
    label: formatSpan(halfHours * 30 * 60_000),
  }));
  const antes: Option<Wish["anteStyle"]>[] = [
    { value: "none", label: "None" },
    { value: "bigBlind", label: "Big blind" },
    { value: "everyone", label: "Everyone" },
  ];
</script>

<div class="columns pairs">
  <NumberField label="Players" name="playerCount" bind:value={answers.playerCount} />
  <NumberField label="Starting chips" name="startingChips" bind:value={answers.startingChips} />
  <SelectField
    label="Length, with breaks"
    name="targetDurationMinutes"
    options={lengths}
    bind:value={answers.targetDurationMinutes}
  />
  <SelectField label="Antes" name="anteStyle" options={antes} bind:value={answers.anteStyle} />
</div>
<SelectField
  label="Chip set"
  name="chipSetId"
  options={chipSets.map(({ id, name }) => ({ value: id, label: name }))}
  bind:value={answers.chipSetId}
/>
<Disclosure title="Rebuys, levels and breaks" bind:isOpen={isMoreOpen}>
  <div class="columns pairs">
    <NumberField
      label="Expected rebuys"
      name="expectedRebuys"
      hint="With re-entries, in all."
      bind:value={answers.expectedRebuys}
    />
    <NumberField
      label="Extra chips"
      name="extraChips"
      hint="Add-ons, in all."
      bind:value={answers.extraChips}
    />
    <NumberField
      label="Level length"
      name="levelMinutes"
      unit="min"
      whenEmpty="Best fit"
      bind:value={answers.levelMinutes}
    />
    <NumberField label="Break length" name="breakMinutes" unit="min" bind:value={answers.breakMinutes} />
  </div>
</Disclosure>

<style>
  .pairs {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
