<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import { Button, Form, Notice, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";

  let { refusal, sell }: { refusal: string; sell: (override: { reason: string }) => Promise<void> } =
    $props();
  const close = useCloseSheet();
  let reason = $state("");
</script>

<Sheet title="Override the limit?">
  <Notice tone="warning" icon={KeyRound} title={refusal}>
    As an admin, you can make this one sale anyway.
  </Notice>
  <Form onsubmit={() => sell({ reason }).then(close)} submitLabel="Sell anyway" tone="warning">
    <TextField
      label="Reason"
      name="override.reason"
      hint="Kept in the audit trail, with your name."
      maxlength={200}
      isFirst
      bind:value={reason}
    />
    {#snippet actions()}<Button isWide onclick={close}>Don't sell</Button>{/snippet}
  </Form>
</Sheet>
