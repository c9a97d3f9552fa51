<script lang="ts">
  import Search from "@lucide/svelte/icons/search";

  interface Props {
    value: string;
    label: string;
    isFirst?: boolean;
    /** Enter, and the arrow keys, for picking from the list below without leaving the box. */
    onenter?: () => unknown;
    onarrow?: (step: 1 | -1) => void;
    /** Makes it a combobox: the ids of its listbox, if that has anything in it, and of the option that Enter picks. */
    controls?: { listId?: string; optionId?: string };
  }

  let { value = $bindable(), label, isFirst, onenter, onarrow, controls }: Props = $props();
  let input = $state<HTMLInputElement>();

  export function focus(): void {
    input?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Enter" && onenter) onenter();
    else if ((event.key === "ArrowDown" || event.key === "ArrowUp") && onarrow)
      onarrow(event.key === "ArrowDown" ? 1 : -1);
    else return;
    event.preventDefault();
  }
</script>

<div>
  <span class="muted"><Search size={16} /></span>
  <input
    class="control"
    type={controls ? "text" : "search"}
    {...controls && {
      role: "combobox",
      "aria-autocomplete": "list",
      "aria-expanded": controls.listId !== undefined,
      "aria-controls": controls.listId,
      "aria-activedescendant": controls.optionId,
    }}
    aria-label={label}
    placeholder={label}
    maxlength="80"
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
    data-autofocus={isFirst || undefined}
    {onkeydown}
    bind:value
    bind:this={input}
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
  }
  span {
    position: absolute;
    left: var(--s3);
    display: flex;
    pointer-events: none;
  }
  input {
    padding-left: 36px;
  }
</style>
