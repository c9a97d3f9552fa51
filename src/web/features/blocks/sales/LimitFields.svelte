<script lang="ts">
  import type { Snippet } from "svelte";
  import { NumberField, Switch } from "#web/ui/index.ts";

  /** Turns a rebuy or an add-on on, and says how many each player may have. */
  interface Props {
    max: number | null;
    /** In the plural: "Rebuys". */
    subject: string;
    name: string;
    onoffer: () => void;
    children: Snippet;
  }

  let { max = $bindable(), subject, name, onoffer, children }: Props = $props();
  /** A limit of 0 means none, but its field must not vanish under the typist. */
  let isTyping = $state(false);
  const isOffered = $derived(isTyping || max !== 0);

  function offer(isOn: boolean): void {
    isTyping = false;
    max = isOn ? 1 : 0;
    if (isOn) onoffer();
  }
</script>

<Switch label="Sell {subject.toLowerCase()}" bind:checked={() => isOffered, offer} />
{#if isOffered}
  <div onfocusin={() => (isTyping = true)}>
    <NumberField label="{subject} per entry" {name} whenEmpty="No limit" bind:value={max} />
  </div>
  {@render children()}
{/if}
