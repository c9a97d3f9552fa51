<script lang="ts" generics="Value">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Option } from "../types.ts";
  import Field, { type FieldProps } from "./Field.svelte";

  let {
    value = $bindable(),
    options,
    disabled,
    ...field
  }: FieldProps & { value: Value; options: Option<Value>[]; disabled?: boolean } = $props();
</script>

<Field {...field}>
  {#snippet children(control)}
    <div class="holder">
      <select {...control} {disabled} bind:value>
        {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
      </select>
      <span class="muted"><ChevronDown size={16} /></span>
    </div>
  {/snippet}
</Field>

<style>
  .holder {
    position: relative;
    display: flex;
    align-items: center;
  }
  select {
    padding-right: 36px;
    appearance: none;
    text-overflow: ellipsis;
  }
  span {
    position: absolute;
    right: var(--s3);
    display: flex;
    pointer-events: none;
  }
</style>
