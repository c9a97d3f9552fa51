<script lang="ts">
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import UserPen from "@lucide/svelte/icons/user-pen";
  import { untrack } from "svelte";
  import type { HandView } from "#contract/bounties.ts";
  import { UndoSheet } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Empty, ListRow, Loaded, Sheet, sheets, useCloseSheet } from "#web/ui/index.ts";
  import BustLine from "../BustLine.svelte";
  import { followHands } from "../hands.ts";
  import ReopenButton from "../reopen/ReopenButton.svelte";
  import { handSummary } from "../words.ts";
  import AmendSheet from "./AmendSheet.svelte";
  import { draftOf, namesakes, withPlayer, type HandDraft, type Question } from "./draft.ts";

  const NAMESAKES_SHOWN = 3;

  /** What can be put right about the hand that this action recorded. */
  let { tournament, actionId }: { tournament: OpenTournament; actionId: string } = $props();
  const close = useCloseSheet();
  const hands = followHands(untrack(() => tournament));
  const hand = $derived(hands.data?.find((each) => each.actionId === actionId));

  function edit(amended: HandView | undefined, start: HandDraft, firstQuestion?: Question): void {
    sheets.open(AmendSheet, { tournament, hands: hands.data ?? [], amended, start, firstQuestion });
    close();
  }

  function undo(undone: HandView): void {
    sheets.open(UndoSheet, { tournament, actionId, summary: handSummary(undone) });
    close();
  }
</script>

{#snippet choices(hand: HandView, draft: HandDraft)}
  {#each hand.busts as bust, index (bust.entryId)}
    {#if !bust.didRebuy}
      {#each namesakes(bust, tournament.entries.data ?? []).slice(0, NAMESAKES_SHOWN) as entry (entry.id)}
        <ListRow
          icon={UserPen}
          title="It was {entry.name}"
          detail="{entry.tableName}, instead of {bust.name}"
          onclick={() => edit(hand, withPlayer(draft, index, entry))}
        />
      {/each}
      <ListRow
        icon={UserPen}
        title="Wrong player"
        detail="Someone else went out, not {bust.name}"
        onclick={() => edit(hand, draft, { about: "player", index })}
      />
    {/if}
    <ListRow
      icon={Crosshair}
      title={bust.by.length > 0 ? "Wrong eliminator" : "Name the eliminator"}
      detail="Who knocked out {bust.name}"
      onclick={() => edit(hand, draft, { about: "eliminator", index })}
    />
  {/each}
  <ListRow
    icon={Pencil}
    title="Amend something else"
    detail="Shared knockout, others out, stacks, order"
    onclick={() => edit(hand, draft)}
  />
  <ListRow
    icon={DoorOpen}
    title="Someone left before this"
    detail="Insert a bust that nobody recorded"
    onclick={() => edit(undefined, { busts: [], before: actionId }, { about: "player", index: 0 })}
  />
  <ListRow icon={Undo2} title="Undo this hand" detail="Nobody went out" onclick={() => undo(hand)} />
{/snippet}

<Sheet title="Put this hand right" isFlush>
  <Loaded from={hands}>
    {#snippet children(all)}
      {#if hand}
        <div class="stack recorded">
          {#each hand.busts as bust (bust.entryId)}<BustLine {tournament} {bust} />{/each}
        </div>
        {#if tournament.isOver}
          <Empty title="This tournament is over" detail="An admin can reopen it for corrections.">
            <ReopenButton {tournament} />
          </Empty>
        {:else}{@render choices(hand, draftOf(hand, all))}{/if}
      {:else}
        <Empty icon={Undo2} title="This hand has been undone" />
      {/if}
    {/snippet}
  </Loaded>
</Sheet>

<style>
  .recorded {
    padding: var(--s3) var(--s4);
    background: var(--chrome);
  }
</style>
