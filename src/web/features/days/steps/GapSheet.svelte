<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import type { TallyView } from "#contract/formats.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Facts, Form, Notice, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import { gapWords } from "../bags/bags.ts";
  import { closeDay } from "./actions.ts";

  let { tournament, label, tally }: { tournament: OpenTournament; label: string; tally: TallyView } =
    $props();
  const close = useCloseSheet();
  let reason = $state("");
</script>

<Sheet title="Close Day {label} with a gap?">
  <Notice tone="warning" icon={TriangleAlert} title="The bags are {gapWords(tally)}">
    {tally.flagged > 0 ? "Count the flagged bags again first." : "A chip race can leave a small gap."}
    Players carry forward what their bags hold.
  </Notice>
  <Facts
    rows={[
      { label: "In the bags", value: formatNumber(tally.total) },
      { label: "Chips in play", value: formatNumber(tally.chipsInPlay) },
    ]}
  />
  <Form
    onsubmit={() => closeDay(tournament, reason).then(close)}
    submitLabel="Accept the gap"
    tone="warning"
    disabled={reason.trim() === ""}
  >
    <TextField
      label="Reason"
      name="reason"
      hint="Kept in the audit trail, with your name."
      maxlength={200}
      bind:value={reason}
    />
    {#snippet actions()}<Button isWide onclick={close}>Count again</Button>{/snippet}
  </Form>
</Sheet>
