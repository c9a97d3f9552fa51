<script lang="ts">
  import { Segmented } from "#web/ui/index.ts";
  import { tenderLabels, TENDERS, type Tender } from "./tender.ts";

  let { value = $bindable(), label = "Tender" }: { value: Tender; label?: string } = $props();
</script>

<Segmented {label} options={TENDERS.map((each) => ({ value: each, label: tenderLabels[each] }))} bind:value />
