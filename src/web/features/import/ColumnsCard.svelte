<script lang="ts">
  import type { PlayerImportView } from "#contract/imports.ts";
  import { FIELDS, SINGLE_FIELDS, type Choices, type Field } from "#domain/players/import/fields.ts";
  import { columnLetter } from "#domain/sheets/sheet.ts";
  import { Card, SelectField, Switch } from "#web/ui/index.ts";
  import { playerImport } from "./player-import.svelte.ts";

  let { view }: { view: PlayerImportView } = $props();

  const labels: Record<Field, string> = {
    name: "Full name",
    firstName: "First name",
    middleName: "Middle name",
    lastName: "Last name",
    lastFirst: "Last, First",
    nickname: "Nickname",
    email: "Email",
    phone: "Phone",
    notes: "Notes",
    custom: "Custom field",
    ignore: "Leave out",
  };
  const options = FIELDS.map((value) => ({ value, label: labels[value] }));

  // A choice shows at once, and goes back if the venue never took it.
  let pending = $state.raw<Choices>();
  const fields = $derived(pending?.columns ?? view.columns.map(({ field }) => field));
  const sheet = $derived(pending?.sheet ?? view.sheet ?? undefined);
  const headerLine = $derived(pending?.headerLine === undefined ? view.headerLine : pending.headerLine);
  const isSettling = $derived(pending !== undefined && pending.columns === undefined);

  async function choose(choices: Choices): Promise<void> {
    pending = choices;
    await playerImport.choose(view.id, choices);
    if (pending === choices) pending = undefined;
  }

  function setField(column: number, field: Field): void {
    const others = fields.map((each) => (each === field && SINGLE_FIELDS.includes(field) ? "ignore" : each));
    void choose({ sheet, headerLine, columns: others.with(column, field) });
  }
</script>

<Card title="Columns" isFlush>
  <div class="stack file">
    {#if view.sheets.length > 1}
      <SelectField
        label="Sheet"
        options={view.sheets.map((name) => ({ value: name, label: name }))}
        bind:value={() => sheet, (name) => choose({ sheet: name })}
      />
    {/if}
    <Switch
      label="Line {view.firstLine} holds the headings"
      disabled={isSettling}
      bind:checked={
        () => headerLine !== null, (isOn) => choose({ sheet, headerLine: isOn ? view.firstLine : null })
      }
    />
  </div>
  <ul>
    {#each view.columns as { heading, samples }, column (column)}
      {#if heading || samples.length > 0}
        <li>
          <div class={["words", { muted: fields[column] === "ignore" }]}>
            <strong class="truncate">{heading ?? `Column ${columnLetter(column)}`}</strong>
            <span class="muted small truncate">{samples.join(" · ") || "Empty"}</span>
          </div>
          <SelectField
            label="Read {heading ?? `column ${columnLetter(column)}`} as"
            isLabelHidden
            {options}
            disabled={isSettling}
            bind:value={() => fields[column] ?? "ignore", (field) => setField(column, field)}
          />
        </li>
      {/if}
    {/each}
  </ul>
</Card>

<style>
  .file {
    padding: 0 var(--s4) var(--s2);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 156px;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s4);
    border-top: 1px solid var(--line);
  }
  .words {
    display: grid;
  }
</style>
