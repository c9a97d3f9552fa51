<script lang="ts">
  import type { HistoryPreview } from "#contract/history.ts";
  import { CODE_PAGES } from "#domain/history/limits.ts";
  import { Card, SelectField } from "#web/ui/index.ts";
  import { wizard } from "./wizard.svelte.ts";

  let { preview }: { preview: HistoryPreview } = $props();
  const ALPHABETS = ["Western European", "Central European", "Cyrillic", "Greek", "Turkish", "Baltic"];
  const { choices } = $derived(wizard.state);
</script>

<Card title="What a save does not say">
  <div class="columns" style:--column="140px">
    <SelectField
      label="Currency"
      options={Intl.supportedValuesOf("currency").map((value) => ({ value, label: value }))}
      bind:value={
        () => choices.currency ?? preview.currency.code,
        (code) => wizard.choose((all) => (all.currency = code))
      }
    />
    <SelectField
      label="Alphabet of old saves"
      options={CODE_PAGES.map((value, index) => ({ value, label: ALPHABETS[index] ?? value }))}
      bind:value={() => choices.codePage, (codePage) => wizard.choose((all) => (all.codePage = codePage))}
    />
  </div>
</Card>
