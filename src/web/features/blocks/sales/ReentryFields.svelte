<script lang="ts">
  import { NumberField, Switch } from "#web/ui/index.ts";
  import type { SalesValue } from "../values.ts";

  let { value = $bindable(), prefix = "" }: { value: SalesValue["reentry"]; prefix?: string } = $props();
  /** A limit of 0 means none, but its field must not vanish under the typist. */
  let isTyping = $state(false);
  const isAllowed = $derived(isTyping || value.max !== 0);

  function allow(isOn: boolean): void {
    isTyping = false;
    value.max = isOn ? 1 : 0;
  }
</script>

<Switch
  label="Busted players may re-enter"
  hint="At the same price, in a new seat, until entries close."
  bind:checked={() => isAllowed, allow}
/>
{#if isAllowed}
  <div onfocusin={() => (isTyping = true)}>
    <NumberField
      label="Re-entries per player"
      name="{prefix}max"
      whenEmpty="No limit"
      bind:value={value.max}
    />
  </div>
{/if}
