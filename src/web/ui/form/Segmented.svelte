<script lang="ts" generics="Value">
  import type { Option } from "../types.ts";

  let {
    value = $bindable(),
    options,
    label,
  }: { value: Value; options: Option<Value>[]; label: string } = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input type="radio" {name} checked={option.value === value} onchange={() => (value = option.value)} />
      <span>{option.label}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    overflow-x: auto;
    border-radius: var(--radius);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    scrollbar-width: none;
  }
  label {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 3px;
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
    flex: 1;
    place-items: center;
    padding: 0 10px;
    border-radius: calc(var(--radius) - 3px);
    color: var(--muted);
    font-weight: 550;
    white-space: nowrap;
    transition: background var(--quick);
  }
  input:checked + span {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
  input:focus-visible + span {
    outline: 2px solid var(--info);
  }
</style>
