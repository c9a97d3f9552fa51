<script lang="ts">
  import { ADJUSTMENT_CAUSES, causeLabels, type AdjustmentCause } from "#domain/tournament/chips/state.ts";
  import { undoAction } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Form, SelectField, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";
  import ChangeField from "./ChangeField.svelte";
  import { signed } from "./words.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  let cause = $state<AdjustmentCause>("removedStack");
  let change = $state<{ sign: 1 | -1; chips: number | null }>({ sign: -1, chips: null });

  function choose(chosen: AdjustmentCause): void {
    cause = chosen;
    change.sign = chosen === "removedStack" ? -1 : 1;
  }

  async function record(): Promise<void> {
    const body = { cause, chips: change.sign * (change.chips ?? 0) };
    const { actionId } = await api.call("POST /tournaments/{id}/chips/adjustments", {
      id: tournament.id,
      body,
    });
    toast.success(`${causeLabels[cause]}, ${signed(body.chips)}`, undoAction(tournament, actionId));
    close();
  }
</script>

<Sheet title="Adjust chips in play">
  <Form onsubmit={record} submitLabel="Record it">
    <SelectField
      label="Cause"
      name="cause"
      options={ADJUSTMENT_CAUSES.map((value) => ({ value, label: causeLabels[value] }))}
      bind:value={() => cause, choose}
    />
    <ChangeField
      {tournament}
      label="Value of the chips"
      whenEmpty="0"
      isSignFixed={cause === "removedStack"}
      bind:change
    />
  </Form>
</Sheet>
