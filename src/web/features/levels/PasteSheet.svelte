<script lang="ts">
  import { cellText, COLUMNS, FIELDS } from "#domain/structures/paste/cells.ts";
  import type { Meaning } from "#domain/structures/paste/headings.ts";
  import { readSheet } from "#domain/structures/paste/read-sheet.ts";
  import { counted } from "#domain/words.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import {
    Button,
    Disclosure,
    Field,
    Notice,
    SelectField,
    Sheet,
    useCloseSheet,
    type Option,
  } from "#web/ui/index.ts";
  import { pastedText } from "./clipboard.ts";
  import { usedFields } from "./columns.ts";
  import type { Editor } from "./editor.svelte.ts";

  let { editor, text }: { editor: Editor; text: string } = $props();
  const close = useCloseSheet();
  const MOST_REMARKS = 30;
  const options: Option<Meaning>[] = [
    { value: "number", label: "Level number" },
    { value: "blinds", label: "Both blinds" },
    { value: "limits", label: "Both limits" },
    ...FIELDS.map((value) => ({ value, label: COLUMNS[value].label })),
    { value: "start", label: "Start time" },
    { value: "ignored", label: "Leave out" },
  ];
  let meanings = $state.raw<Record<number, Meaning>>({});
  const levelSeconds = $derived(editor.levels.find((level) => level.levelType === "round")?.durationSeconds);
  const read = $derived(text.trim() ? readSheet(text, { meanings, levelSeconds }) : undefined);
  const rows = $derived(read?.rows ?? []);
  const fields = $derived(usedFields(rows));
  const breaks = $derived(rows.filter(({ level }) => level.levelType === "break").length);

  function linesText(lines: number[]): string {
    if (lines.length === 0) return "";
    const more = lines.length > 4 ? ` and ${lines.length - 4} more` : "";
    return `${lines.length === 1 ? "Line" : "Lines"} ${lines.slice(0, 4).join(", ")}${more}: `;
  }

  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const box = event.currentTarget;
    event.preventDefault();
    box.setRangeText(pastedText(event), box.selectionStart, box.selectionEnd, "end");
    [text, meanings] = [box.value, {}];
  }

  function put(index: number, replaced: number): void {
    if (editor.change(editor.rows.toSpliced(index, replaced, ...rows.map(editor.create)), index)) close();
  }
</script>

{#snippet remarks(kind: "fault" | "note", title: string)}
  {const list = $derived(read?.remarks.filter((remark) => remark.kind === kind) ?? [])}
  {#if list.length > 0}
    <Notice tone={kind === "fault" ? "danger" : "info"} {title}>
      <ul>
        {#each list.slice(0, MOST_REMARKS) as { lines, message } (message)}<li>
            <strong>{linesText(lines)}</strong>{message}
          </li>{/each}
        {#if list.length > MOST_REMARKS}<li>And {list.length - MOST_REMARKS} more.</li>{/if}
      </ul>
    </Notice>
  {/if}
{/snippet}

<Sheet title="Paste levels" isWide isTall>
  <!-- As a form, it is safe from a stray tap beside the sheet. -->
  <form class="stack" onsubmit={(event) => event.preventDefault()}>
    <Field label="From a spreadsheet, a web page or a message">
      {#snippet children(control)}
        <textarea
          {...control}
          rows="5"
          spellcheck="false"
          data-autofocus
          placeholder={[
            "25/50 20 min",
            "50/100 20 min",
            "Break 10 min, remove 25s",
            "100/200 ante 200 20 min",
          ].join("\n")}
          bind:value={text}
          {onpaste}></textarea>
      {/snippet}
    </Field>
    {@render remarks("fault", rows.length > 0 ? "To mend, here or in the grid" : "Cannot be read")}
    {@render remarks("note", "To check")}
    {#if read && rows.length > 0}
      <Disclosure title="What each column holds">
        <div class="columns" style:--column="140px">
          {#each read.columns as { heading, sample, meaning }, index (index)}
            {#if sample}
              <SelectField
                label={heading || `Column ${index + 1}`}
                hint={sample.slice(0, 40)}
                {options}
                bind:value={() => meaning, (value) => (meanings = { ...meanings, [index]: value })}
              />
            {/if}
          {/each}
        </div>
      </Disclosure>
      <h3>{counted(rows.length - breaks, "level")} and {counted(breaks, "break")}</h3>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="preview" role="region" aria-label="Preview" tabindex="0">
        <table class="small tabular">
          <thead>
            <tr>
              {#each fields as field (field)}<th class={["muted", field]}>{COLUMNS[field].label}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each rows as row, index (index)}
              <tr class={row.level.levelType}>
                {#each fields as field, column (field)}
                  <td class={[field, { unread: row.unread[field] }]}>
                    {column === 0 && row.level.levelType === "break"
                      ? "Break"
                      : cellText(row, field, formatNumber)}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
  </form>
  {#snippet footer()}
    {#if editor.rows.length > 0}
      {#if editor.bottom > 0 && editor.bottom < editor.rows.length - 1}
        <span class="wide-only">
          <Button disabled={rows.length === 0} onclick={() => put(editor.bottom + 1, 0)}>
            Insert below {editor.places[editor.bottom]?.name.toLowerCase()}
          </Button>
        </span>
      {/if}
      <Button isWide disabled={rows.length === 0} onclick={() => put(editor.rows.length, 0)}>
        Add at the end
      </Button>
    {/if}
    <Button kind="primary" isWide disabled={rows.length === 0} onclick={() => put(0, editor.rows.length)}>
      {editor.rows.length > 0 ? "Replace all" : "Use these levels"}
    </Button>
  {/snippet}
</Sheet>

<style>
  textarea {
    padding-block: var(--s2);
    white-space: pre;
    tab-size: 12;
    resize: vertical;
  }
  .preview {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: right;
    white-space: nowrap;
  }
  th,
  td {
    padding: var(--s1) var(--s2);
    border-bottom: 1px solid var(--line);
  }
  th {
    font-weight: 550;
  }
  .game,
  .notes {
    text-align: left;
  }
  .break {
    color: var(--break);
  }
  .unread {
    color: var(--danger);
    font-weight: 600;
  }
</style>
