<script lang="ts">
  import { admin } from "#core-web/platform/index.ts";
  import { Form, Sheet, sheets, TextField, useCloseSheet } from "#web/ui/index.ts";
  import CodeSheet from "./CodeSheet.svelte";

  let { onadded }: { onadded: () => void } = $props();
  const close = useCloseSheet();
  let name = $state("");

  async function add(): Promise<void> {
    const venue = await admin.api.call("POST /admin/venues", { body: { name } });
    onadded();
    close();
    sheets.open(CodeSheet, { name: venue.name, enrolment: venue.enrolment });
  }
</script>

<Sheet title="Add a venue">
  <Form onsubmit={add} submitLabel="Add, and show its code">
    <TextField label="Name" name="name" placeholder="The Anchor" maxlength={80} isFirst bind:value={name} />
  </Form>
</Sheet>
