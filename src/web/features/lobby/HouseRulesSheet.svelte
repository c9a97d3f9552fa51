<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "#web/platform/index.ts";
  import { Field, Form, Sheet, useCloseSheet } from "#web/ui/index.ts";

  let { text }: { text: string } = $props();
  const close = useCloseSheet();
  let draft = $state(untrack(() => text));

  async function save(): Promise<void> {
    await api.call("PUT /lobby/house-rules", { body: { text: draft } });
    close();
  }
</script>

<Sheet title="House rules" isWide>
  <Form onsubmit={save} submitLabel="Save">
    <Field label="Rules" name="text" hint="Plain text. Phones show it as you type it, line for line.">
      {#snippet children(control)}<textarea {...control} rows="12" bind:value={draft}></textarea>{/snippet}
    </Field>
  </Form>
</Sheet>

<style>
  textarea {
    padding-block: var(--s2);
    resize: vertical;
  }
</style>
