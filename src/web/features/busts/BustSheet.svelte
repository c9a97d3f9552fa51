<script lang="ts">
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import Users from "@lucide/svelte/icons/users";
  import { untrack } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import { listed } from "#domain/words.ts";
  import { TenderChoice } from "#web/features/desk/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, ListRow, provideFaults, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import EliminatorList from "./EliminatorList.svelte";
  import HandForm from "./HandForm.svelte";
  import { mayRebuy, recordHand, tablemates, type BustDraft } from "./record.ts";
  import SeatPicker from "./SeatPicker.svelte";
  import StackFields from "./StackFields.svelte";
  import { rivalsOf, type Stacks } from "./stacks.ts";

  interface Props {
    tournament: OpenTournament;
    entry?: EntryView;
    /** Offers only those at this table. */
    atTableId?: string;
    /** Opens at this table, with the others a step back. */
    firstTableId?: string;
  }

  let { tournament, entry, atTableId, firstTableId }: Props = $props();
  const close = useCloseSheet();
  const faults = provideFaults();
  const draftOf = (out: EntryView): BustDraft => ({ entry: out, by: [], doesRebuy: false, tender: "cash" });

  let drafts = $state(untrack(() => (entry ? [draftOf(entry)] : [])));
  let stacks = $state<Stacks>({});
  let tableId = $state(untrack(() => atTableId ?? firstTableId ?? entry?.seat?.tableId));
  let step = $state<"player" | "eliminator" | "hand">(untrack(() => (entry ? "eliminator" : "player")));
  /** Once the long form is open, further players lead back to it. */
  let isLongForm = $state(false);
  const { kind, rounds } = $derived(tournament.view.format);
  const first = $derived(drafts[0]?.entry);
  const rivals = $derived(rivalsOf(tournament, drafts));
  const offersRebuy = $derived(drafts.length === 1 && first !== undefined && mayRebuy(tournament, first));
  const isOut = ({ id }: EntryView): boolean => drafts.some((draft) => draft.entry.id === id);
  const isAt = ({ seat }: EntryView, id: string | undefined): boolean => !id || seat?.tableId === id;

  function add(out: EntryView): void {
    drafts.push(draftOf(out));
    isLongForm ||= !drafts.every((draft) => isAt(draft.entry, out.seat?.tableId));
    step = isLongForm ? "hand" : "eliminator";
  }

  function back(): void {
    if (step === "player" && isLongForm) step = "hand";
    else [drafts, stacks, step, isLongForm] = [[], {}, "player", false];
  }

  const record = (hand: BustDraft[]): Promise<void> => recordHand(tournament, hand, stacks).then(close);

  async function bustBy(by: string[], doesRebuy = false): Promise<void> {
    faults.wasSubmitted = true;
    if (faults.unreadable.size === 0) await record(drafts.map((draft) => ({ ...draft, by, doesRebuy })));
  }

  /** In a match of two there is nobody else to ask about. */
  function lose(out: EntryView): Promise<void> {
    return record([{ ...draftOf(out), by: tablemates(tournament, out).map(({ id }) => id) }]);
  }

  /** With no eliminator, unless there are stacks to ask for. */
  async function bustAtOnce(out: EntryView): Promise<void> {
    if (rivalsOf(tournament, [{ entry: out }]).length > 0) add(out);
    else await record([draftOf(out)]);
  }

  /** The row that was picked has gone, and the keyboard would land on Back. */
  function focusUnknown(list: HTMLElement): void {
    const unknown = list.querySelector("button");
    unknown?.toggleAttribute("data-autofocus", true);
    unknown?.focus();
  }

  const names = $derived(listed(drafts.map((draft) => draft.entry.name)));
  const titles = $derived({
    player: first ? `${names} and who else?` : "Who is out?",
    eliminator: drafts.length > 1 ? "Who knocked them out?" : `Who knocked out ${names}?`,
    hand: "Out on this hand",
  });
</script>

{#snippet more()}
  <div class="grow stack more">
    {#if offersRebuy && drafts[0]}<TenderChoice
        label="Tender for the rebuy"
        bind:value={drafts[0].tender}
      />{/if}
    <div class="row">
      <Button kind="ghost" isWide icon={Users} onclick={() => ([step, isLongForm] = ["hand", true])}>
        {drafts.length > 1 ? "Different eliminators, or a rebuy" : "Shared knockout, or more players out"}
      </Button>
    </div>
  </div>
{/snippet}

{#snippet shortcuts(player: EntryView, isByTable: boolean)}
  <Button kind="ghost" label="Several out: {player.name} and…" onclick={() => drafts.push(draftOf(player))}>
    and…
  </Button>
  {#if isByTable && !first}
    <Button tone="danger" label="Out, eliminator unknown: {player.name}" onclick={() => bustAtOnce(player)}>
      Out
    </Button>
  {/if}
{/snippet}

<Sheet
  title={titles[step]}
  isTall
  isFlush={step !== "hand"}
  onback={first && back}
  footer={step === "eliminator" && kind !== "headsUp" ? more : undefined}
>
  {#if step === "player"}
    <SeatPicker
      {tournament}
      offers={(each) =>
        !isOut(each) && isAt(each, isLongForm ? atTableId : (first?.seat?.tableId ?? atTableId))}
      fewest={rounds ? 2 : 1}
      onpick={kind === "headsUp" ? lose : add}
      asideHeading={first ? "More still" : "Several out"}
      aside={isLongForm || kind === "headsUp" ? undefined : shortcuts}
      bind:tableId={() => (isLongForm ? tableId : (first?.seat?.tableId ?? tableId)), (id) => (tableId = id)}
    />
  {:else if step === "eliminator" && first}
    {#if rivals.length > 0}<div class="stacks"><StackFields {rivals} isFirst bind:stacks /></div>{/if}
    <div {@attach rivals.length === 0 && focusUnknown}>
      {#if offersRebuy}
        <EliminatorList {tournament} entry={first} onpick={bustBy} />
      {:else}
        <h3 class="eyebrow">Knocked out by</h3>
        <div>
          <ListRow icon={CircleHelp} title="Unknown" onclick={() => bustBy([])} />
          {#each tablemates(tournament, first).filter((each) => !isOut(each)) as { id, name, seat } (id)}
            <ListRow title={name} onclick={() => bustBy([id])}>
              <span class="muted small">Seat {seat?.number}</span>
            </ListRow>
          {/each}
        </div>
      {/if}
    </div>
  {:else}
    <HandForm {tournament} bind:drafts onadd={() => (step = "player")} onsubmit={() => record(drafts)}>
      {#if rivals.length > 0}<StackFields {rivals} bind:stacks />{/if}
    </HandForm>
  {/if}
</Sheet>

<style>
  .more {
    gap: var(--s1);
  }
  .stacks {
    padding: var(--s3) var(--s4);
  }
  h3 {
    padding: 6px var(--s4);
    background: var(--chrome);
  }
</style>
