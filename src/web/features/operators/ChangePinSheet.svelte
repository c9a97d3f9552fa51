<script lang="ts">
  import { api } from "#web/platform/index.ts";
  import { Form, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";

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
    <TextField
      label="Current PIN"
      name="pin"
      type="password"
      inputmode="numeric"
      maxlength={6}
      isFirst
      bind:value={body.pin}
    />
    <TextField
      label="New PIN"
      name="newPin"
      type="password"
      inputmode="numeric"
      maxlength={6}
      hint="4 to 6 digits."
      bind:value={body.newPin}
    />
  </Form>
</Sheet>
