<script lang="ts">
  import { cellText, COLUMNS, isStake, type Field as LevelField } from "#domain/structures/paste/cells.ts";
  import { levelFaults } from "#domain/structures/paste/faults.ts";
  import { Field } from "#web/ui/index.ts";
  import type { Editor, Row } from "./editor.svelte.ts";

  let {
    editor,
    row,
    field,
    placeholder,
    list,
  }: { editor: Editor; row: Row; field: LevelField; placeholder?: string; list?: string } = $props();
  let typed = $state<string>();
</script>

<Field label={COLUMNS[field].label} unreadable={levelFaults(row)[field]}>
  {#snippet children(control)}
    <input
      {...control}
      {placeholder}
      {list}
      autocomplete="off"
      inputmode={isStake(field) || field === "colorUp" ? "numeric" : field === "length" ? "decimal" : "text"}
      value={typed ?? cellText(row, field)}
      oninput={(event) => editor.type(field, (typed = event.currentTarget.value))}
      onfocus={(event) => event.currentTarget.select()}
      onblur={() => (typed = undefined)}
    />
  {/snippet}
</Field>
