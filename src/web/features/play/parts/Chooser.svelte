<script lang="ts">
  import ChevronsUpDown from "@lucide/svelte/icons/chevrons-up-down";
  import Title from "./Title.svelte";

  interface Props {
    label: string;
    tab: string;
    items: readonly { id: string; name: string }[];
    id: string | undefined;
    onchoose: (id: string) => void;
  }

  /** A heading that, when there is more than one to choose from, opens the phone's picker. */
  let { label, tab, items, id, onchoose }: Props = $props();
</script>

<div class="picker row">
  <Title text={items.find((item) => item.id === id)?.name ?? tab} {tab} />
  {#if items.length > 1}
    <span><ChevronsUpDown size={18} /></span>
    <select aria-label={label} value={id} onchange={(event) => onchoose(event.currentTarget.value)}>
      {#each items as item (item.id)}<option value={item.id}>{item.name}</option>{/each}
    </select>
  {/if}
</div>

<style>
  div {
    justify-content: space-between;
  }
  div:has(select) {
    min-height: var(--touch);
  }
  span {
    display: flex;
    padding: 9px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--text) 9%, transparent);
  }
</style>
