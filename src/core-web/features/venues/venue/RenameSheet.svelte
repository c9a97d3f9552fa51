<script lang="ts">
  import { untrack } from "svelte";
  import type { CoreVenueView } from "#contract/core/venues.ts";
  import { admin } from "#core-web/platform/index.ts";
  import { Form, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";

  let { venue, onrenamed }: { venue: CoreVenueView; onrenamed: () => void } = $props();
  const close = useCloseSheet();
  let name = $state(untrack(() => venue.name));

  async function rename(): Promise<void> {
    await admin.api.call("PATCH /admin/venues/{id}", { id: venue.id, body: { name } });
    onrenamed();
    close();
  }
</script>

<Sheet title="Rename">
  <Form onsubmit={rename} submitLabel="Save">
    <TextField
      label="Name"
      name="name"
      hint="As Core and other venues call it. Its own screens keep the name in its console."
      maxlength={80}
      isFirst
      bind:value={name}
    />
  </Form>
</Sheet>
