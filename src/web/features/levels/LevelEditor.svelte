<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Coffee from "@lucide/svelte/icons/coffee";
  import Copy from "@lucide/svelte/icons/copy";
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import type { LevelView } from "#contract/tournaments.ts";
  import { sumOf } from "#domain/lists.ts";
  import type { Field } from "#domain/structures/paste/cells.ts";
  import { writeSheet } from "#domain/structures/paste/write-sheet.ts";
  import { counted } from "#domain/words.ts";
  import { formatSpan, stored } from "#web/platform/index.ts";
  import { Button, Fault, sheets } from "#web/ui/index.ts";
  import BlindChart from "./BlindChart.svelte";
  import { copyLevels } from "./clipboard.ts";
  import { fitColumns, NARROW_PX, usedFields, USUAL } from "./columns.ts";
  import { Editor } from "./editor.svelte.ts";
  import { joinForm } from "./form.svelte.ts";
  import LevelGrid from "./LevelGrid.svelte";
  import PasteSheet from "./PasteSheet.svelte";
  import RowSheet from "./RowSheet.svelte";
  import Toolbar from "./Toolbar.svelte";
  import ToolsSheet from "./ToolsSheet.svelte";

  interface Props {
    levels: LevelView[];
    /** The list's path in the request, such as "settings.levels". */
    name: string;
    /** The game of levels that name none. */
    gameType?: string;
    denominations?: readonly { value: number }[];
    /** The running level. The mark follows that row as others come and go. */
    currentPosition?: number;
    isReadonly?: boolean;
  }

  let {
    levels = $bindable(),
    name,
    gameType = "",
    denominations = [],
    currentPosition,
    isReadonly = false,
  }: Props = $props();
  const id = $props.id();
  const chips = $derived(denominations.map(({ value }) => value).toSorted((a, b) => a - b));
  let written: LevelView[] | undefined;
  let loadedIds = $state.raw<number[]>([]);
  const editor = new Editor(
    () => chips,
    (before) => {
      form.follow(before);
      levels = editor.levels;
      written = levels;
    },
  );
  const form = joinForm(editor, () => name, id);

  $effect.pre(() => {
    if (levels === written) return;
    const given = ($state.snapshot(levels) as (LevelView & { position?: number })[]).map(
      ({ position: _, ...level }) => level,
    );
    untrack(() => {
      const textOf = (list: LevelView[]): string => writeSheet(list.map((level) => ({ level, unread: {} })));
      if (textOf(given) !== textOf(editor.levels)) editor.load(given);
      loadedIds = editor.rows.map((row) => row.id);
    });
  });

  let grid = $state<LevelGrid>();
  let widthPx = $state(0);
  const wanted = stored<Field[]>("levelColumns", USUAL);
  const isNarrow = $derived(widthPx < NARROW_PX);
  // As text, so that an edit which leaves the columns as they are redraws none of them.
  const used = $derived(usedFields(editor.rows).join());
  /** A column stays after its last value is cleared: it must not vanish under the cursor. */
  let seen: string[] = [];
  let everUsed = $derived(
    (seen = [...seen, ...used.split(",").filter((field) => !seen.includes(field))]).join(),
  );
  function dropEmptyColumns(): void {
    seen = used.split(",");
    everUsed = used;
  }
  const columns = $derived(
    fitColumns(everUsed.split(",") as Field[], isReadonly ? [] : wanted.current, widthPx),
  );
  const rounds = $derived(editor.places.at(-1)?.number ?? 0);
  const currentId = $derived(loadedIds[currentPosition ?? -1]);

  const refocus = (): void => (isNarrow ? undefined : grid?.focus());
  const openPaste = (text = ""): void => sheets.open(PasteSheet, { editor, text });

  function add(levelType: LevelView["levelType"]): void {
    editor.insert(levelType, editor.rows.length);
    refocus();
  }
</script>

{#snippet chart()}
  <BlindChart levels={editor.levels} currentPosition={editor.rows.findIndex((row) => row.id === currentId)} />
{/snippet}

<div class="stack" bind:clientWidth={widthPx}>
  {#if !isNarrow}{@render chart()}{/if}
  <p class="muted small tabular">
    {counted(rounds, "level")} · {counted(editor.rows.length - rounds, "break")} ·
    {formatSpan(sumOf(editor.levels, (level) => level.durationSeconds) * 1000)} in all
  </p>
  <Fault {name} />
  {#if editor.rows.length + editor.past.length === 0}
    <p class="muted">No levels yet. Add the first, or paste a structure from a spreadsheet or a web page.</p>
  {:else if widthPx > 0}
    <LevelGrid
      bind:this={grid}
      {editor}
      {gameType}
      {currentId}
      {isNarrow}
      {isReadonly}
      fields={columns.fields}
      template={columns.template}
      refused={form.refused}
      onopen={() => sheets.open(RowSheet, { editor, gameType })}
      onsheet={openPaste}
    >
      {#snippet toolbar()}
        <Toolbar
          {editor}
          {isNarrow}
          fields={columns.fields}
          ondone={refocus}
          onpaste={() => openPaste()}
          ontools={() => sheets.open(ToolsSheet, { editor, wanted, onhide: dropEmptyColumns })}
        />
      {/snippet}
    </LevelGrid>
  {/if}
  {#if isReadonly}
    <div class="row">
      <Button icon={Copy} isWide={isNarrow} onclick={() => copyLevels(editor.rows)}>Copy all levels</Button>
    </div>
  {:else}
    <div class="row wrap">
      <Button icon={Plus} isWide={isNarrow} onclick={() => add("round")}>Add level</Button>
      <Button icon={Coffee} isWide={isNarrow} onclick={() => add("break")}>Add break</Button>
      {#if editor.rows.length + editor.past.length === 0}
        <Button icon={ClipboardPaste} isWide={isNarrow} onclick={() => openPaste()}>Paste</Button>
      {/if}
    </div>
  {/if}
  {#if isNarrow}{@render chart()}{/if}
</div>
