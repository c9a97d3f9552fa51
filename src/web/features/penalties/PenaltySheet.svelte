<script lang="ts">
  import { untrack } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import type { PenaltyView } from "#contract/floor.ts";
  import { undoAction } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import {
    Form,
    Notice,
    NumberField,
    Segmented,
    Sheet,
    TextField,
    toast,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import { followPenalties, penaltyText } from "./penalties.ts";

  type Kind = PenaltyView["kind"];

  const KINDS: Record<Kind, { hint: string; usual: number | null }> = {
    warning: { hint: "", usual: null },
    hands: { hint: "They leave the table, and still post blinds.", usual: 1 },
    rounds: { hint: "A round is a hand for each player now at the table.", usual: 1 },
    minutes: { hint: "The timer runs on through a pause or a break.", usual: 10 },
    chips: { hint: "These chips leave play.", usual: null },
  };

  let { tournament, entry }: { tournament: OpenTournament; entry: EntryView } = $props();
  const close = useCloseSheet();
  const penalties = followPenalties(untrack(() => tournament));
  const earlier = $derived(
    (penalties.data ?? []).filter(({ playerId }) => playerId === entry.playerId).reverse(),
  );
  let sort = $state<"warning" | "sitOut" | "chips">("warning");
  let unit = $state<Kind>("rounds");
  const kind = $derived(sort === "sitOut" ? unit : sort);
  let amount = $derived(KINDS[kind].usual);
  let reason = $state("");

  async function give(): Promise<void> {
    const penalty = await api.call("POST /tournaments/{id}/penalties", {
      id: tournament.id,
      body: {
        entryId: entry.id,
        kind,
        amount: kind === "warning" ? undefined : (amount ?? undefined),
        reason: reason.trim() || undefined,
      },
    });
    toast.success(
      `${entry.name}: ${penaltyText(penalty).toLowerCase()}`,
      undoAction(tournament, penalty.actionId),
    );
    close();
  }
</script>

<Sheet title="Penalty for {entry.name}">
  {#if earlier.length > 0}
    <Notice tone="warning" title="Not their first">{earlier.map(penaltyText).join(", then ")}</Notice>
  {/if}
  <Form
    onsubmit={give}
    submitLabel={kind === "warning" ? "Give the warning" : "Give the penalty"}
    tone="warning"
  >
    <Segmented
      label="Kind"
      options={[
        { value: "warning", label: "Warning" },
        { value: "sitOut", label: "Sit out" },
        { value: "chips", label: "Take chips" },
      ]}
      bind:value={sort}
    />
    {#if sort === "sitOut"}
      <Segmented
        label="Counted in"
        options={[
          { value: "hands", label: "Hands" },
          { value: "rounds", label: "Rounds" },
          { value: "minutes", label: "Minutes" },
        ]}
        bind:value={unit}
      />
    {/if}
    {#if kind !== "warning"}
      {#key kind}
        <NumberField
          label="How many {kind}"
          name="amount"
          hint={KINDS[kind].hint}
          whenEmpty=""
          isChips={kind === "chips"}
          bind:value={amount}
        />
      {/key}
    {/if}
    <TextField label="Reason" name="reason" placeholder="Optional" maxlength={200} bind:value={reason} />
  </Form>
</Sheet>
