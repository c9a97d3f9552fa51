<script lang="ts">
  import { untrack } from "svelte";
  import { Form, TextField } from "#web/ui/index.ts";
  import PinField from "./PinField.svelte";

  interface Props {
    name: string;
    onsubmit: (body: Record<"operator" | "pin" | "passphrase", string>) => Promise<void>;
  }

  let { name, onsubmit }: Props = $props();
  const body = $state({ operator: untrack(() => name), pin: "", passphrase: "" });
</script>

<Form onsubmit={() => onsubmit(body)} submitLabel="Log in">
  <TextField label="Name" name="operator" autocomplete="username" bind:value={body.operator} />
  <PinField label="PIN" name="pin" bind:value={body.pin} />
  <TextField
    label="Passphrase"
    name="passphrase"
    type="password"
    autocomplete="current-password"
    hint="Asked once on each device. Set yours under More while you are at the venue, or ask an admin."
    bind:value={body.passphrase}
  />
</Form>
