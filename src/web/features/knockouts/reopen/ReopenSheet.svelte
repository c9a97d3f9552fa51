<script lang="ts">
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Form, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  let reason = $state("");

  async function reopen(): Promise<void> {
    await api.call("POST /tournaments/{id}/reopen", { id: tournament.id, body: { reason } });
    close();
  }
</script>

<Sheet title="Reopen this tournament?">
  <Form onsubmit={reopen} submitLabel="Reopen it" tone="warning">
    <p class="muted">
      Its busts and sales can then be put right. What has been paid out stays paid, and any difference goes on
      the player’s tab.
    </p>
    <TextField
      label="Reason"
      name="reason"
      hint="Kept in the audit trail."
      maxlength={200}
      isFirst
      bind:value={reason}
    />
  </Form>
</Sheet>
