<script lang="ts">
  import { TextField } from "#web/ui/index.ts";
  import type { SeasonDraft } from "./season-draft.ts";

  let { value = $bindable(), prefix = "" }: { value: SeasonDraft; prefix?: string } = $props();
</script>

<TextField label="Season" name="{prefix}name" maxlength={80} bind:value={value.name} />
<div class="columns" style:--column="140px">
  <TextField label="First day" name="{prefix}startsOn" type="date" bind:value={value.startsOn} />
  <TextField
    label="Last day"
    name="{prefix}endsOn"
    type="date"
    hint="May be left open."
    bind:value={() => value.endsOn ?? "", (date) => (value.endsOn = date || null)}
  />
</div>
