<script lang="ts">
  import { withCell } from "#domain/structures/paste/cells.ts";
  import { readLength } from "#domain/structures/paste/values.ts";
  import { Field, Form, Sheet, Switch, useCloseSheet } from "#web/ui/index.ts";
  import type { Editor } from "./editor.svelte.ts";

  let { editor }: { editor: Editor } = $props();
  const close = useCloseSheet();
  const lengths = $state({ round: "", break: "" });
  let isOnwards = $state(false);

  function faultOf(text: string): string | undefined {
    const reading = readLength(text);
    return text.trim() && "fault" in reading ? reading.fault : undefined;
  }

  async function apply(): Promise<void> {
    editor.change(
      editor.rows.map((row, index) => {
        const text = lengths[row.level.levelType].trim();
        return text && !(isOnwards && index < editor.top) ? withCell(row, "length", text) : row;
      }),
    );
    close();
  }
</script>

{#snippet length(label: string, kind: "round" | "break")}
  <Field {label} unreadable={faultOf(lengths[kind])}>
    {#snippet children(control)}
      <input
        {...control}
        inputmode="decimal"
        autocomplete="off"
        placeholder="As they are"
        data-autofocus={kind === "round" || undefined}
        bind:value={lengths[kind]}
      />
    {/snippet}
  </Field>
{/snippet}

<Sheet title="Set all lengths">
  <Form onsubmit={apply} submitLabel="Set lengths">
    {@render length("Minutes per level", "round")}
    {@render length("Minutes per break", "break")}
    {#if editor.top > 0}<Switch
        label="Only from {editor.places[editor.top]?.name.toLowerCase()} on"
        bind:checked={isOnwards}
      />{/if}
  </Form>
</Sheet>
