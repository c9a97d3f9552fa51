<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ChevronsDown from "@lucide/svelte/icons/chevrons-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import BetweenHorizontalStart from "@lucide/svelte/icons/between-horizontal-start";
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Coffee from "@lucide/svelte/icons/coffee";
  import CopyPlus from "@lucide/svelte/icons/copy-plus";
  import Redo from "@lucide/svelte/icons/redo-2";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Trash from "@lucide/svelte/icons/trash";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { Field } from "#domain/structures/paste/cells.ts";
  import { Button, type Icon } from "#web/ui/index.ts";
  import { fieldsBetween } from "./columns.ts";
  import type { Editor } from "./editor.svelte.ts";

  interface Props {
    editor: Editor;
    fields: readonly Field[];
    isNarrow: boolean;
    ondone: () => void;
    onpaste: () => void;
    ontools: () => void;
  }

  let { editor, fields, isNarrow, ondone, onpaste, ontools }: Props = $props();
  const isEmpty = $derived(editor.rows.length === 0);
  const isAtEnd = $derived(editor.bottom >= editor.rows.length - 1);
</script>

{#snippet tool(label: string, icon: Icon, run: () => void, disabled: boolean)}
  <Button
    kind="ghost"
    {icon}
    {label}
    {disabled}
    onclick={() => {
      run();
      ondone();
    }}
  />
{/snippet}

{@render tool("Undo edit", Undo, () => editor.undo(), editor.past.length === 0)}
{@render tool("Redo edit", Redo, () => editor.redo(), editor.future.length === 0)}
{#if !isNarrow}
  <span class="divider"></span>
  {@render tool(
    "Insert level below",
    BetweenHorizontalStart,
    () => editor.insert("round", editor.bottom + 1),
    isEmpty,
  )}
  {@render tool("Insert break below", Coffee, () => editor.insert("break", editor.bottom + 1), isEmpty)}
  {@render tool("Duplicate rows", CopyPlus, () => editor.duplicate(), isEmpty)}
  {@render tool("Move up", ArrowUp, () => editor.move(-1), editor.top === 0)}
  {@render tool("Move down", ArrowDown, () => editor.move(1), isAtEnd)}
  {@render tool("Delete rows", Trash, () => editor.remove(), isEmpty)}
{/if}
{@render tool(
  "Fill down",
  ChevronsDown,
  () => editor.fillDown(fieldsBetween(fields, editor.cursor.field, editor.corner?.field)),
  editor.top >= editor.rows.length - 1,
)}
<span class="grow"></span>
<span class="ends">
  <span class="short">
    <Button kind="ghost" icon={ClipboardPaste} label="Paste" onclick={onpaste} />
    <Button kind="ghost" icon={SlidersHorizontal} label="Tools" onclick={ontools} />
  </span>
  <span class="long">
    <Button kind="ghost" icon={ClipboardPaste} onclick={onpaste}>Paste</Button>
    <Button kind="ghost" icon={SlidersHorizontal} onclick={ontools}>Tools</Button>
  </span>
</span>

<style>
  .divider {
    height: 20px;
    margin: 0 var(--s1);
    border-left: 1px solid var(--line-strong);
  }
  .short {
    display: flex;
  }
  .long {
    display: none;
  }
  @container (min-width: 680px) {
    .short {
      display: none;
    }
    .long {
      display: flex;
    }
  }
</style>
