<script lang="ts">
  import type { EnrolmentCode } from "#contract/core/venues.ts";
  import { formatDateTime } from "#core-web/platform/index.ts";
  import { Button, CopyBox, Sheet, useCloseSheet } from "#web/ui/index.ts";

  let { name, enrolment }: { name: string; enrolment: EnrolmentCode } = $props();
  const close = useCloseSheet();
</script>

<Sheet title="The code for {name}">
  <p>An admin of the venue pastes this into its console, on the page <strong>Core</strong>.</p>
  <CopyBox text={enrolment.code} label="Copy the code" />
  <p class="muted small">
    It is shown only now, and works once, until {formatDateTime(enrolment.expiresAt)}. Whoever has it can join
    as this venue, so send it as you would a password.
  </p>
  {#snippet footer()}<Button kind="primary" isWide onclick={close}>Done</Button>{/snippet}
</Sheet>
