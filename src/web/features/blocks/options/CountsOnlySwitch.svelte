<script lang="ts">
  import { Fault, Switch } from "#web/ui/index.ts";

  let { checked = $bindable(), prefix }: { checked: boolean; prefix: string } = $props();
</script>

<Switch label="Counts only" hint="For a home game: count the players, with no names or seats." bind:checked />
<Fault name="{prefix}isCountsOnly" />
