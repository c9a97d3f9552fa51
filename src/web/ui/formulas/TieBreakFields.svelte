<script lang="ts">
  import { TIE_BREAKS, type TieBreak } from "#domain/leagues/rules.ts";
  import { TIE_BREAK_NAMES } from "#domain/leagues/words.ts";
  import { ordinal } from "#domain/words.ts";
  import { SelectField } from "#web/ui/index.ts";

  let { value = $bindable() }: { value: TieBreak[] } = $props();

  /** Those chosen, and an empty place for one more. */
  const places = $derived([...value, null].slice(0, TIE_BREAKS.length));
  function choose(index: number, chosen: TieBreak | null): void {
    value = [...new Set(places.with(index, chosen).filter((each) => each !== null))];
  }
</script>

{#each places as chosen, index (index)}
  <SelectField
    label="{ordinal(index + 1)} tie-break"
    options={[
      { value: null, label: "None" },
      ...TIE_BREAKS.map((each) => ({ value: each, label: TIE_BREAK_NAMES[each] })),
    ]}
    bind:value={() => chosen, (next) => choose(index, next)}
  />
{/each}
<p class="muted small">Players whom none of these parts share a rank.</p>
