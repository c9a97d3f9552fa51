<script lang="ts">
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Form, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  let name = $state(untrack(() => tournament.view.name));

  async function save(): Promise<void> {
    const template = await api.call("POST /tournaments/{id}/save-as-template", {
      id: tournament.id,
      body: { name },
    });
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
