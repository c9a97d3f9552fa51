<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import type { HandView } from "#contract/bounties.ts";
  import { isSameJson } from "#domain/same.ts";
  import { CorrectionPreview, undoAction } from "#web/features/activity/index.ts";
  import { PlayerPicker } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import {
    Button,
    Notice,
    provideFaults,
    SelectField,
    Sheet,
    Skeleton,
    TextField,
    toast,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import { namesOf } from "../words.ts";
  import BustFields from "./BustFields.svelte";
  import { draftOf, likelyReason, stillInThen, withPlayer, type HandDraft, type Question } from "./draft.ts";
  import EliminatorPicker from "./EliminatorPicker.svelte";

  interface Props {
    tournament: OpenTournament;
    hands: HandView[];
    /** Without it, the hand is one that was never recorded. */
    amended?: HandView;
    start: HandDraft;
    firstQuestion?: Question;
  }

  let { tournament, hands, amended, start, firstQuestion }: Props = $props();
  const close = useCloseSheet();
  const faults = provideFaults();
  let draft = $state(untrack(() => start));
  let question = $state.raw(untrack(() => firstQuestion));
  let reason = $state("");
  let isSaving = $state(false);
  // One quick answer leads straight to the preview.
  let isEditing = $state(untrack(() => !firstQuestion && !hasChanged()));

  function hasChanged(): boolean {
    return !isSameJson(draft, amended && draftOf(amended, hands));
  }

  const asked = $derived(question && draft.busts[question.index]);
  const usualReason = $derived(amended ? likelyReason(draftOf(amended, hands), draft) : "");
  const busts = $derived(
    draft.busts.map(({ entryId, by, stack }) => ({
      entryId,
      by: by.map((each) => each.entryId),
      stack: stack ?? undefined,
    })),
  );
  // An unmoved hand names no position, so it keeps its place before any hand recorded meanwhile.
  const before = $derived(amended && draft.before === start.before ? undefined : draft.before);

  const preview = untrack(() => tournament).follow(async () => {
    if (busts.length === 0 || !hasChanged()) return undefined;
    return api.call("POST /tournaments/{id}/corrections/preview", {
      id: tournament.id,
      body: amended
        ? { type: "amendHand", actionId: amended.actionId, busts, before }
        : { type: "bust", busts, before: before ?? undefined },
    });
  });
  const isReady = $derived(preview.data && !preview.error && !preview.isLoading);

  async function record(): Promise<void> {
    const { id } = tournament;
    if (amended) {
      const body = { busts, before, reason: reason.trim() || usualReason };
      await api.call("PUT /tournaments/{id}/busts/{actionId}", { id, actionId: amended.actionId, body });
      toast.success("The hand is amended");
    } else {
      const body = { busts, before: before ?? undefined };
      const { actionId } = await api.call("POST /tournaments/{id}/busts", { id, body });
      toast.success(`Recorded ${namesOf(draft.busts)} as out`, undoAction(tournament, actionId));
    }
    close();
  }

  function save(): Promise<void> {
    isSaving = true;
    return record().finally(() => (isSaving = false));
  }

  const title = $derived.by(() => {
    if (!question) return amended ? "Amend this hand" : "Insert a missed bust";
    if (question.about !== "player") return `Who knocked out ${asked?.name}?`;
    return asked ? "Who really went out?" : draft.busts.length > 0 ? "Who else went out?" : "Who left?";
  });
</script>

{#snippet footer()}
  <Button isWide onclick={close}>Cancel</Button>
  {#if isEditing}
    <Button
      isWide
      kind="primary"
      disabled={!hasChanged() || faults.unreadable.size > 0}
      onclick={() => (isEditing = false)}
    >
      Preview
    </Button>
  {:else}
    <Button isWide kind="primary" disabled={!isReady && !isSaving} onclick={save}>
      {amended ? "Amend it" : "Insert it"}
    </Button>
  {/if}
{/snippet}

<Sheet
  {title}
  isTall
  isFlush={question !== undefined}
  onback={question && draft.busts.length > 0 ? () => (question = undefined) : undefined}
  footer={question ? undefined : footer}
>
  {#if question?.about === "player"}
    <PlayerPicker
      {tournament}
      offers={({ id }) => !draft.busts.some(({ entryId }) => entryId === id)}
      onpick={(entry) => ([draft, question] = [withPlayer(draft, question?.index ?? 0, entry), undefined])}
    />
  {:else if asked}
    <EliminatorPicker
      people={stillInThen(draft, amended, hands, tournament.entries.data ?? [])
        .filter(({ entryId }) => ![asked, ...asked.by].some((each) => each.entryId === entryId))
        .filter(({ tableId }) => !tournament.view.format.rounds || tableId === asked.tableId)}
      tableId={asked.tableId}
      offersUnknown={question?.about === "eliminator"}
      onpick={(by) => {
        asked.by = question?.about === "sharer" ? [...asked.by, ...by] : by;
        question = undefined;
      }}
    />
  {:else}
    <form class="stack" onsubmit={(event) => event.preventDefault()}>
      {#if isEditing}
        <BustFields bind:busts={draft.busts} onask={(next) => (question = next)} />
        <Button
          kind="ghost"
          icon={Plus}
          onclick={() => (question = { about: "player", index: draft.busts.length })}
        >
          Another player out on this hand
        </Button>
        <SelectField
          label="When"
          name="before"
          options={[
            { value: null, label: "After every other hand" },
            ...hands
              .filter(({ actionId }) => actionId !== amended?.actionId)
              .map((hand) => ({
                value: hand.actionId,
                label: `Just before ${namesOf(hand.busts)} went out`,
              })),
          ]}
          bind:value={draft.before}
        />
      {:else}
        <section class="stack" aria-label="Preview" aria-live="polite" aria-busy={preview.isLoading}>
          {#if preview.error && !isSaving}
            <Notice tone="warning" title={preview.error.message} />
          {:else if preview.data}
            <CorrectionPreview {tournament} preview={preview.data} />
          {:else if hasChanged()}
            <Skeleton />
          {:else}
            <p class="muted">That is how the hand already stands.</p>
          {/if}
        </section>
        {#if amended && hasChanged()}
          <TextField
            label="Reason"
            name="reason"
            placeholder={usualReason}
            maxlength={200}
            bind:value={reason}
          />
        {/if}
        <Button kind="ghost" icon={Pencil} onclick={() => (isEditing = true)}>Change players or order</Button>
      {/if}
    </form>
  {/if}
</Sheet>
