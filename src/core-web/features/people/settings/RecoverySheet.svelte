<script lang="ts">
  import { Button, Form, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import RecoveryCode from "../account/RecoveryCode.svelte";
  import { api } from "../me.svelte.ts";

  const close = useCloseSheet();
  let password = $state("");
  let code = $state<string>();

  async function replace(): Promise<void> {
    code = (await api.call("POST /me/recovery-code", { body: { password } })).recoveryCode;
  }
</script>

<Sheet title="New recovery code">
  {#if code}
    <RecoveryCode {code} />
    <Button kind="primary" onclick={close}>I have kept it</Button>
  {:else}
    <Form onsubmit={replace} submitLabel="Make a new code">
      <p>The code that you have now stops working.</p>
      <TextField
        label="Password"
        name="password"
        type="password"
        autocomplete="current-password"
        isFirst
        bind:value={password}
      />
    </Form>
  {/if}
</Sheet>
