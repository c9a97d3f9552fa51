<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import type { HostedPin, HostedVenueView } from "#contract/core/hosting.ts";
  import { CopyBox, Form, Notice, Sheet, useCloseSheet } from "#web/ui/index.ts";

  let { venue, logIn }: { venue: HostedVenueView; logIn: HostedPin } = $props();
  const close = useCloseSheet();
</script>

<Sheet title="Log-in for {venue.name}">
  <!-- As a form, the sheet does not close at a stray tap beside it. -->
  <Form onsubmit={async () => close()} submitLabel="I have saved it">
    <Notice tone="warning" icon={EyeOff} title="Pass these on now">
      Felt will not show them again. A new device needs both, once; after that the PIN is enough.
    </Notice>
    <div class="pin">
      <span class="muted small">PIN of {logIn.operator}</span>
      <strong>{logIn.pin}</strong>
    </div>
    <span class="muted small">Passphrase, and the address</span>
    <CopyBox text={logIn.passphrase} label="Copy the passphrase" />
    <CopyBox text={venue.url} label="Copy the address" />
  </Form>
</Sheet>

<style>
  .pin {
    display: grid;
    justify-items: center;
  }
  strong {
    color: var(--accent);
    font-family: var(--mono);
    font-size: 2.5rem;
    letter-spacing: 0.12em;
    user-select: all;
  }
</style>
