<script lang="ts">
  import { api } from "#web/platform/index.ts";
  import { Form, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";
  import PinField from "./PinField.svelte";

  const close = useCloseSheet();
  const body = $state({ pin: "", newPin: "" });

  async function save(): Promise<void> {
    await api.call("POST /auth/pin", { body });
    toast.success("Your PIN is changed, and your other devices are logged out");
    close();
  }
</script>

<Sheet title="Change your PIN">
  <Form onsubmit={save} submitLabel="Change PIN">
    <PinField label="Current PIN" name="pin" isFirst bind:value={body.pin} />
    <PinField label="New PIN" name="newPin" hint="4 to 6 digits." bind:value={body.newPin} />
  </Form>
</Sheet>
