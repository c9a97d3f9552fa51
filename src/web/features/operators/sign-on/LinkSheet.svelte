<script lang="ts">
  import { api, leaveForProvider } from "#web/platform/index.ts";
  import { Form, Sheet } from "#web/ui/index.ts";
  import PinField from "../PinField.svelte";

  const body = $state({ pin: "" });
  const link = async (): Promise<void> =>
    leaveForProvider(await api.call("POST /auth/sign-on/link", { body }), "/more");
</script>

<Sheet title="Link your account">
  <Form onsubmit={link} submitLabel="Go on to sign on">
    <PinField label="Your PIN" name="pin" isFirst bind:value={body.pin} />
  </Form>
</Sheet>
