<script lang="ts">
  import { api, session } from "#web/platform/index.ts";
  import { Form, Sheet, Switch, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import PinField from "./PinField.svelte";

  const close = useCloseSheet();
  const draft = $state({ pin: "", passphrase: "", isRemoving: false });

  async function save(): Promise<void> {
    const { pin, passphrase, isRemoving } = draft;
    await api.call("POST /auth/passphrase", { body: { pin, passphrase: isRemoving ? null : passphrase } });
    toast.success(
      `Your passphrase is ${isRemoving ? "removed" : "set"}, and your other devices are logged out`,
    );
    close();
    await session.refresh();
  }
</script>

<Sheet title="Your passphrase">
  <Form onsubmit={save} submitLabel={draft.isRemoving ? "Remove passphrase" : "Set passphrase"}>
    <p class="muted">From outside the venue, a new device asks for it once, beside your PIN.</p>
    <PinField label="Your PIN" name="pin" isFirst bind:value={draft.pin} />
    {#if session.operator?.hasPassphrase}<Switch label="Remove it" bind:checked={draft.isRemoving} />{/if}
    {#if !draft.isRemoving}
      <TextField
        label="New passphrase"
        name="passphrase"
        autocapitalize="none"
        hint="At least 12 characters. Three or four unrelated words are best."
        bind:value={draft.passphrase}
      />
    {/if}
  </Form>
</Sheet>
