<script lang="ts">
  import { untrack } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import type { Removal } from "#domain/tournament/floor/state.ts";
  import { undoAction } from "#web/features/activity/index.ts";
  import { removalLabels } from "#web/features/busts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatNumber, formatTime } from "#web/platform/index.ts";
  import {
    Form,
    NumberField,
    Segmented,
    Sheet,
    Switch,
    TextField,
    toast,
    useCloseSheet,
  } from "#web/ui/index.ts";

  let { tournament, entry }: { tournament: OpenTournament; entry: EntryView } = $props();
  const close = useCloseSheet();
  let hasLeft = $state(untrack(() => entry.absentSince !== null));
  let isPlacedLast = $state(false);
  let stack = $state<number | null>(null);
  let reason = $state("");
  const removal: Removal = $derived(hasLeft ? "left" : isPlacedLast ? "forfeited" : "disqualified");
  const lastCount = $derived(
    entry.count &&
      `Last counted at ${formatTime(entry.count.at, tournament.view.timeZone)}: ${formatNumber(entry.count.stack)}.`,
  );

  async function remove(): Promise<void> {
    if (stack === null) throw new Error("Count their stack first: it leaves play with them.");
    const { actionId } = await api.call("POST /tournaments/{id}/entries/{entryId}/remove", {
      id: tournament.id,
      entryId: entry.id,
      body: { removal, stack, reason: reason.trim() || undefined },
    });
    toast.success(
      `${entry.name}: ${removalLabels[removal].toLowerCase()}. ${formatNumber(stack)} chips leave play`,
      undoAction(tournament, actionId),
    );
    close();
  }
</script>

<Sheet title="Take {entry.name} out of play">
  <Form onsubmit={remove} submitLabel={hasLeft ? "Remove their stack" : "Disqualify"} tone="danger">
    <Segmented
      label="Why"
      options={[
        { value: false, label: "Disqualified" },
        { value: true, label: "Left for good" },
      ]}
      bind:value={hasLeft}
    />
    <NumberField
      label="Their stack"
      name="stack"
      hint="These chips leave play. {lastCount ?? ''}"
      whenEmpty=""
      isChips
      isFirst
      bind:value={stack}
    />
    {#if hasLeft}
      <p class="muted small">
        They finish in the next place. While they could still reach the money, blind them off instead.
      </p>
    {:else if !tournament.view.format.rounds}
      <Switch
        label="Place them last"
        hint={isPlacedLast
          ? "Everyone who is out moves up a place."
          : "Otherwise they take the next place, and any prize for it."}
        bind:checked={isPlacedLast}
      />
    {/if}
    <TextField label="Reason" name="reason" placeholder="Optional" maxlength={200} bind:value={reason} />
  </Form>
</Sheet>
