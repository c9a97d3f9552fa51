<script lang="ts">
  import type { JoinCode } from "#contract/core/mesh.ts";
  import { formatDateTime } from "#core-web/platform/index.ts";
  import { Button, CopyBox, Sheet, useCloseSheet } from "#web/ui/index.ts";

  let { machine, joining, note }: { machine: string; joining: JoinCode; note?: string } = $props();
  const close = useCloseSheet();
</script>

<Sheet title="Join {machine}">
  <p>On that machine, run this:</p>
  <CopyBox text="sudo felt-mesh join" label="Copy the command" />
  <p>Paste this code when it asks:</p>
  <CopyBox text={joining.code} label="Copy the code" />
  <p class="muted small">
    It is shown only now, and works once, until {formatDateTime(joining.expiresAt)}. Send it as you would a
    password.
    {note}
  </p>
  {#snippet footer()}<Button kind="primary" isWide onclick={close}>Done</Button>{/snippet}
</Sheet>
