<script lang="ts">
  import type { HistoryPreview } from "#contract/history.ts";
  import { counted } from "#domain/words.ts";
  import { TotalFields } from "#web/ui/formulas/index.ts";
  import { Card, Disclosure, Facts, NumberField } from "#web/ui/index.ts";
  import { wizard } from "./wizard.svelte.ts";

  let { seasons }: { seasons: HistoryPreview["seasons"] } = $props();
  const { choices } = $derived(wizard.state);
  const ruleless = $derived(seasons.filter(({ total }) => total !== null));
</script>

<Card title="Seasons">
  <Facts
    rows={seasons.map(({ leagueName, name, nights }) => ({
      label: `${leagueName} · ${name}`,
      value: counted(nights, "night"),
    }))}
  />
  {#if ruleless.length > 0}
    <p class="muted small">
      Each night keeps its own points. A save does not say how a season adds them up, so choose that here. It
      can be changed later.
    </p>
    <TotalFields
      name="total"
      bind:value={() => choices.total, (total) => wizard.choose((all) => (all.total = total))}
    />
    <NumberField
      label="Nights to qualify"
      bind:value={() => choices.minNights, (count) => wizard.choose((all) => (all.minNights = count))}
    />
    {#if ruleless.length > 1}
      <Disclosure title="Another rule for some seasons">
        {#each ruleless as { key, leagueName, name } (key)}
          <h3 class="eyebrow">{leagueName} · {name}</h3>
          <TotalFields
            name="seasons.{key}"
            bind:value={
              () => choices.seasons[key] ?? choices.total,
              (total) => wizard.choose((all) => (all.seasons[key] = total))
            }
          />
        {/each}
      </Disclosure>
    {/if}
  {/if}
</Card>
