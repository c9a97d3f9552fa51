<script lang="ts">
  import { person } from "#core-web/platform/index.ts";
  import { Form, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { api } from "../me.svelte.ts";

  const close = useCloseSheet();
  const body = $state({ password: "", newPassword: "" });

  async function save(): Promise<void> {
    person.token.current = (await api.call("POST /me/password", { body })).token;
    toast.success("Password changed. Your other devices are signed out.");
    close();
  }
</script>

<Sheet title="Change password">
  <Form onsubmit={save} submitLabel="Change it">
    <TextField
      label="Current password"
      name="password"
      type="password"
      autocomplete="current-password"
      isFirst
      bind:value={body.password}
    />
    <TextField
      label="New password"
      name="newPassword"
      type="password"
      autocomplete="new-password"
      hint="At least 10 characters."
      bind:value={body.newPassword}
    />
  </Form>
</Sheet>
