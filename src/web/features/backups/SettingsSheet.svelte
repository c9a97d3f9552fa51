<script lang="ts">
  import { untrack } from "svelte";
  import type { BackupSettings } from "#contract/backups.ts";
  import { api, venue } from "#web/platform/index.ts";
  import { Form, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import RetentionFields from "./RetentionFields.svelte";
  import { ownPlace } from "./words.ts";

  let { settings }: { settings: BackupSettings } = $props();
  const close = useCloseSheet();
  const draft = $state(untrack(() => $state.snapshot(settings)));

  async function save(): Promise<void> {
    await api.call("PUT /backups/settings", { body: draft });
    close();
  }
</script>

<Sheet title={ownPlace()}>
  <Form onsubmit={save} submitLabel="Save">
    <TextField
      label="Daily backup at"
      name="dailyTime"
      type="time"
      hint={venue.current.isHosted
        ? "Days on which nothing happened may be left out."
        : "If the box is off then, it catches up when it is next on."}
      bind:value={draft.dailyTime}
    />
    <RetentionFields bind:retention={draft.retention} />
  </Form>
</Sheet>
