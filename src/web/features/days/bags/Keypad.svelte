<script lang="ts">
  import Delete from "@lucide/svelte/icons/delete";
  import { Button } from "#web/ui/index.ts";

  const MOST_DIGITS = 12;

  /** A phone's own has no key for thousands, and an iPhone's none to go on with. */
  let { value = $bindable() }: { value: number | null } = $props();
  const digits = $derived(String(value ?? ""));

  function type(text: string): void {
    if (text.length <= MOST_DIGITS) value = Number(text) || null;
  }
</script>

<div class="pad">
  {#each ["1", "2", "3", "4", "5", "6", "7", "8", "9", "000", "0"] as key (key)}
    <Button onclick={() => type(digits + key)}>{key}</Button>
  {/each}
  <Button kind="ghost" icon={Delete} label="Delete a digit" onclick={() => type(digits.slice(0, -1))} />
</div>

<style>
  .pad {
    display: none;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--s2);
  }
  .pad :global(button) {
    font-size: 1.25rem !important;
  }
  @media (pointer: coarse) {
    .pad {
      display: grid;
    }
  }
</style>
