<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Equal from "@lucide/svelte/icons/equal";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Timer from "@lucide/svelte/icons/timer";
  import { withCell, type Field } from "#domain/structures/paste/cells.ts";
  import { Disclosure, ListRow, Sheet, sheets, Switch, useCloseSheet } from "#web/ui/index.ts";
  import { copyLevels } from "./clipboard.ts";
  import { GROUPS, usedFields } from "./columns.ts";
  import type { Editor } from "./editor.svelte.ts";
  import { SHORTCUTS } from "./keys.ts";
  import LengthsSheet from "./LengthsSheet.svelte";
  import RotationSheet from "./RotationSheet.svelte";

  let { editor, wanted, onhide }: { editor: Editor; wanted: { current: Field[] }; onhide: () => void } =
    $props();
  const close = useCloseSheet();
  const used = $derived(usedFields(editor.rows));
  const hasFixedStakes = $derived(editor.levels.some(({ limits, stud }) => limits ?? stud));

  function open(sheet: typeof LengthsSheet): void {
    sheets.open(sheet, { editor });
    close();
  }

  function copy(): void {
    copyLevels(editor.rows);
    close();
  }

  function matchAntes(): void {
    editor.change(
      editor.rows.map((row, index) =>
        index < editor.top || row.level.limits || row.level.stud
          ? row
          : withCell(withCell(row, "ante", ""), "bbAnte", String(row.level.bigBlind)),
      ),
    );
    close();
  }

  function show(fields: Field[], isShown: boolean): void {
    wanted.current = [
      ...wanted.current.filter((field) => !fields.includes(field)),
      ...(isShown ? fields : []),
    ];
    onhide();
  }
</script>

<Sheet title="Level tools" isFlush>
  <ListRow icon={Timer} title="Set all lengths" onclick={() => open(LengthsSheet)} />
  <ListRow
    icon={Equal}
    title="Use a big blind ante"
    detail="One big blind, from {editor.places[editor.top]?.name.toLowerCase() ??
      'the start'} on{hasFixedStakes ? ', except in limit and stud games' : ''}"
    onclick={matchAntes}
  />
  <ListRow
    icon={Repeat}
    title="Rotate games"
    detail="HORSE, 8-Game or your own"
    onclick={() => open(RotationSheet)}
  />
  <ListRow icon={Copy} title="Copy all levels" detail="As text for a spreadsheet" onclick={copy} />
  <div class="stack more">
    <Disclosure title="Columns">
      <p class="muted small">
        What does not fit is written under its row. Press a level's number to change it.
      </p>
      {#each GROUPS as { label, fields } (label)}
        {const isUsed = $derived(fields.some((field) => used.includes(field)))}
        <Switch
          {label}
          disabled={isUsed}
          hint={isUsed ? "In use" : undefined}
          bind:checked={
            () => isUsed || fields.some((field) => wanted.current.includes(field)),
            (isShown) => show(fields, isShown)
          }
        />
      {/each}
    </Disclosure>
    <div class="wide-only">
      <Disclosure title="Keys">
        <dl class="small">
          {#each SHORTCUTS as [keys, action] (keys)}<dt>{keys}</dt>
            <dd class="muted">{action}</dd>{/each}
        </dl>
      </Disclosure>
    </div>
  </div>
</Sheet>

<style>
  .more {
    padding: var(--s2) var(--s4) var(--s4);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--s1) var(--s4);
  }
</style>
