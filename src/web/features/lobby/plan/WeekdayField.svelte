<script lang="ts">
  import { WEEKDAYS } from "../words.ts";

  let { value = $bindable() }: { value: number[] } = $props();
</script>

<div role="group" aria-label="Weekdays">
  {#each WEEKDAYS as name, index (name)}
    <label>
      <input type="checkbox" aria-label={name} value={index + 1} bind:group={value} />
      <span>{name.slice(0, 3)}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(var(--touch), 56px), 1fr));
    gap: var(--s1);
  }
  label {
    position: relative;
    display: grid;
    min-height: var(--touch);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  span {
    display: grid;
    border-radius: var(--radius);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--muted);
    font-weight: 550;
    place-items: center;
    transition: background var(--quick);
  }
  input:checked + span {
    background: var(--accent);
    box-shadow: none;
    color: var(--on-colour);
  }
  input:focus-visible + span {
    outline: 2px solid var(--info);
  }
</style>
