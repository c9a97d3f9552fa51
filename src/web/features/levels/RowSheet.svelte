<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Coffee from "@lucide/svelte/icons/coffee";
  import CopyPlus from "@lucide/svelte/icons/copy-plus";
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash";
  import type { Field } from "#domain/structures/paste/cells.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Disclosure, SelectField, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import CellField from "./CellField.svelte";
  import type { Editor, Row } from "./editor.svelte.ts";
  import { GAMES } from "./rotation.ts";

  let { editor, gameType }: { editor: Editor; gameType: string } = $props();
  const id = $props.id();
  const close = useCloseSheet();
  const index = $derived(editor.cursor.row);
  const row = $derived(editor.rows[index]);
  const chip = $derived(row?.level.chipUpDenominationValue ?? 0);
  const chipOptions = $derived(
    [0, ...editor.chips(), chip]
      .filter((value, at, all) => all.indexOf(value) === at)
      .map((value) => ({ value, label: value === 0 ? "No chip" : `Remove the ${formatNumber(value)}s` })),
  );

  function remove(): void {
    close();
    editor.remove();
  }
</script>

{#snippet cells(row: Row, fields: Field[])}
  <div class="pairs">
    {#each fields as field (field)}<CellField {editor} {row} {field} />{/each}
  </div>
{/snippet}

<Sheet title={editor.places[index]?.name ?? ""}>
  {#if row}
    <div class="pairs">
      <Button icon={Plus} onclick={() => editor.insert("round", index)}>Level above</Button>
      <Button icon={Coffee} onclick={() => editor.insert("break", index)}>Break above</Button>
      <Button icon={Plus} onclick={() => editor.insert("round", index + 1)}>Level below</Button>
      <Button icon={Coffee} onclick={() => editor.insert("break", index + 1)}>Break below</Button>
    </div>
    {#key row.id}
      {#if row.level.levelType === "round"}{@render cells(row, [
          "smallBlind",
          "bigBlind",
          "ante",
          "bbAnte",
        ])}{/if}
      <div class="pairs">
        <CellField {editor} {row} field="length" />
        {#if editor.chips().length > 0 && !row.unread.colorUp}
          <SelectField
            label="Colour up"
            options={chipOptions}
            bind:value={() => chip, (value) => editor.type("colorUp", String(value))}
          />
        {:else}
          <CellField {editor} {row} field="colorUp" placeholder="No chip" />
        {/if}
      </div>
      <CellField {editor} {row} field="notes" />
      {#if row.level.levelType === "round"}
        <Disclosure title="Game, limits and stud">
          <CellField {editor} {row} field="game" placeholder={gameType} list={id} />
          <datalist {id}>
            {#each GAMES as game (game)}<option value={game}></option>{/each}
          </datalist>
          {@render cells(row, ["smallBet", "bigBet", "studAnte", "bringIn", "completion"])}
        </Disclosure>
      {/if}
    {/key}
  {/if}
  {#snippet footer()}
    <Button icon={Trash} tone="danger" label="Delete" onclick={remove} />
    <Button icon={CopyPlus} label="Duplicate" onclick={() => editor.duplicate()} />
    <Button icon={ArrowUp} label="Move up" disabled={index === 0} onclick={() => editor.move(-1)} />
    <Button
      icon={ArrowDown}
      label="Move down"
      disabled={index === editor.rows.length - 1}
      onclick={() => editor.move(1)}
    />
    <Button kind="primary" isWide onclick={close}>Done</Button>
  {/snippet}
</Sheet>

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--s2);
  }
</style>
