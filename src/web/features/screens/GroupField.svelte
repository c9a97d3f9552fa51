<script lang="ts">
  import { TextField } from "#web/ui/index.ts";
  import Choice from "./Choice.svelte";
  import { screens } from "./screens.ts";

  let { value = $bindable(), placeholder }: { value: string; placeholder?: string } = $props();
</script>

<div class="stack" style:--gap="var(--s2)">
  <TextField
    label="Group"
    name="group"
    maxlength={40}
    hint="Such as the room. One screen in each group plays the sounds."
    {placeholder}
    bind:value
  />
  {#if screens.groups.length > 1}
    <div class="row wrap">
      {#each screens.groups as group (group)}
        <Choice isChosen={group === value} onclick={() => (value = group)}>{group}</Choice>
      {/each}
    </div>
  {/if}
</div>
