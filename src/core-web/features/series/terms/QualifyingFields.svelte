<script lang="ts">
  import type { Qualifying } from "#domain/series/terms.ts";
  import { qualifyingOf } from "#domain/series/words.ts";
  import { NumberField } from "#web/ui/index.ts";

  let { value = $bindable() }: { value: Qualifying } = $props();
</script>

<div class="columns" style:--column="120px">
  <NumberField label="Seats overall" name="qualifying.overall" bind:value={value.overall} />
  <NumberField label="More for each venue" name="qualifying.perVenue" bind:value={value.perVenue} />
</div>
<p class="muted small">{qualifyingOf(value)} Players who are level for the last seat all get one.</p>
