<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { tick } from "svelte";
  import type { PlayerView } from "#contract/players.ts";
  import { MAX_CUSTOM_FIELDS } from "#domain/players/details.ts";
  import { Button, TextField, useFault } from "#web/ui/index.ts";

  let { fields = $bindable() }: { fields: PlayerView["customFields"] } = $props();
  const { form } = useFault(() => undefined);
  let list = $state<HTMLElement>();

  async function add(): Promise<void> {
    fields = [...fields, { label: "", value: "" }];
    await tick();
    list?.querySelectorAll("input")[2 * (fields.length - 1)]?.focus();
  }

  function remove(index: number): void {
    fields = fields.toSpliced(index, 1);
    form?.forget("customFields");
  }
</script>

<div class="stack" bind:this={list}>
  {#each fields as field, index (field)}
    <div class="pair">
      <TextField
        label="Name of field {index + 1}"
        name="customFields.{index}.label"
        placeholder="Member no."
        isLabelHidden
        bind:value={field.label}
      />
      <TextField
        label="Value of field {index + 1}"
        name="customFields.{index}.value"
        placeholder="Value"
        isLabelHidden
        bind:value={field.value}
      />
      <Button kind="ghost" icon={X} label="Remove field {index + 1}" onclick={() => remove(index)} />
    </div>
  {/each}
  {#if fields.length < MAX_CUSTOM_FIELDS}
    <div class="row"><Button icon={Plus} onclick={() => void add()}>Add a field</Button></div>
  {/if}
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    align-items: start;
    gap: var(--s2);
  }
</style>
