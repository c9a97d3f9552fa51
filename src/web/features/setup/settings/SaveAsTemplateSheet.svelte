<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "#web/platform/index.ts";
  import { Form, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";

  let { id, name: suggested }: { id: string; name: string } = $props();
  const close = useCloseSheet();
  let name = $state(untrack(() => suggested));

  async function save(): Promise<void> {
    const template = await api.call("POST /tournaments/{id}/save-as-template", { id, body: { name } });
    toast.success(`Saved as the template ${template.name}`);
    close();
  }
</script>

<Sheet title="Save as template">
  <Form onsubmit={save} submitLabel="Save template">
    <TextField
      label="Template name"
      name="name"
      hint="It takes the levels, buy-in, payouts, chips and options, and no players."
      isFirst
      bind:value={name}
    />
  </Form>
</Sheet>
