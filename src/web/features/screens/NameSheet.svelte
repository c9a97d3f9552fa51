<script lang="ts">
  import { untrack } from "svelte";
  import type { ScreenRecord } from "#contract/screens.ts";
  import { api } from "#web/platform/index.ts";
  import { Form, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import GroupField from "./GroupField.svelte";

  let { screen }: { screen: ScreenRecord } = $props();
  const close = useCloseSheet();
  const draft = $state(untrack(() => ({ name: screen.name, group: screen.group })));

  async function save(): Promise<void> {
    await api.call("PATCH /screens/{id}", { id: screen.id, body: draft });
    close();
  }
</script>

<Sheet title="Name and group">
  <Form onsubmit={save} submitLabel="Save">
    <TextField label="Name" name="name" maxlength={40} isFirst bind:value={draft.name} />
    <GroupField bind:value={draft.group} />
  </Form>
</Sheet>
