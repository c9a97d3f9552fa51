<script lang="ts">
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Form, NumberField, Segmented, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { flagWords, saveBag, type Bag } from "./bags.ts";

  /** `bags` are one player's, from days that have closed. */
  let { tournament, bags }: { tournament: OpenTournament; bags: Bag[] } = $props();
  const close = useCloseSheet();
  let bag = $state.raw(untrack(() => bags[0] as Bag));
  let stack = $state<number | null>(null);
  let reason = $state("");

  async function correct(): Promise<void> {
    const [night, before] = [tournament, bag];
    const after = await saveBag(night, before, stack, reason.trim() || undefined);
    const { name, flag } = after;
    const news = `${name}'s bag holds ${formatNumber(after.stack ?? 0)}`;
    const run = (): Promise<void> =>
      saveBag(night, { ...before, ...after }, before.stack, "Correction undone").then(() =>
        toast.success("Undone"),
      );
    const undo = { label: "Undo", icon: Undo2, run };
    if (flag) toast.warning(`${news}. ${flagWords[flag]}.`, undo);
    else toast.success(news, undo);
    close();
  }
</script>

<Sheet title="Correct {bag.name}'s bag">
  <Form onsubmit={correct} submitLabel="Correct the bag" disabled={stack === null}>
    {#if bags.length > 1}
      <Segmented
        label="Bag"
        options={bags.map((value) => ({ value, label: `Day ${value.day}` }))}
        bind:value={bag}
      />
    {/if}
    <NumberField
      label="Chips in the bag"
      name="stack"
      hint="Counted as {formatNumber(bag.stack ?? 0)} on Day {bag.day}."
      whenEmpty=""
      isChips
      isFirst
      bind:value={stack}
    />
    <TextField
      label="Reason"
      name="reason"
      hint="Kept in the audit trail, with your name."
      maxlength={200}
      bind:value={reason}
    />
  </Form>
</Sheet>
