<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import UserX from "@lucide/svelte/icons/user-x";
  import { tick, untrack } from "svelte";
  import { BustSheet } from "#web/features/busts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Form, Notice, NumberField, Sheet, sheets, toast, useCloseSheet } from "#web/ui/index.ts";
  import { forwardRules, today } from "../days.ts";
  import { flagWords, loadBags, otherBagWords, saveBag, type Bag, type Count } from "./bags.ts";
  import Keypad from "./Keypad.svelte";
  import Tally from "./Tally.svelte";

  /** One bag after another, by table and seat, past those that anyone else has counted. */
  let { tournament, known, first }: { tournament: OpenTournament; known: Count; first: Bag } = $props();
  const close = useCloseSheet();
  const { day } = untrack(() => first);
  const days = $derived(tournament.view.format.days);
  const fresh = untrack(() => tournament).follow(() => loadBags(tournament, day));
  /** What this device saves shows at once, until the list comes again. */
  let count = $derived(fresh.data ?? known);
  let chosen = $state.raw(untrack(() => first));
  const chosenId = $derived(chosen.entryId);
  const bag = $derived(count.bags.find(({ entryId }) => entryId === chosen.entryId));
  let stack = $state<number | null>(null);
  let last = $state.raw<Bag>();
  let field = $state<HTMLElement>();
  const flag = $derived(stack === null ? bag?.flag : null);

  function turnTo(next: Bag | undefined): void {
    if (!next) return close();
    [chosen, stack] = [next, null];
    void tick().then(() => field?.querySelector("input")?.focus());
  }

  function goOn(): void {
    // The chosen bag is missing from the list once its player is out, so the way on starts from their table.
    const at = count.bags.findIndex((each) => (bag ? each === bag : each.tableName === chosen.tableName));
    const onward = [...count.bags.slice(Math.max(0, at)), ...count.bags.slice(0, Math.max(0, at))];
    turnTo(onward.find((each) => each !== bag && each.stack === null));
  }

  async function record(counted: Bag, value: number | null): Promise<Bag> {
    const { tally, ...reply } = await saveBag(tournament, counted, value);
    const saved = { ...reply, day };
    count = { tally, bags: count.bags.map((each) => (each.entryId === saved.entryId ? saved : each)) };
    return saved;
  }

  async function submit(): Promise<void> {
    if (!bag || stack === null) return goOn();
    last = await record(chosen, stack).catch((error: unknown) => {
      // They have now been told of the other count, so saving again replaces it.
      chosen = bag ?? chosen;
      throw error;
    });
    // An outlier is best counted again while the bag is still open.
    if (last.flag) turnTo(last);
    else goOn();
  }

  async function takeBack(counted: Bag): Promise<void> {
    turnTo(await record(counted, null));
    last = undefined;
  }

  function bust(): void {
    const entry = tournament.entries.data?.find(({ id }) => id === chosen.entryId);
    if (entry) sheets.open(BustSheet, { tournament, entry });
  }

  $effect(() => {
    if (days && today(days).state === "bagging") {
      if (!bag) untrack(goOn);
      return;
    }
    untrack(() => toast.info(`Day ${day} is no longer bagging`));
    close();
  });
</script>

<Sheet title="{chosen.tableName}, seat {chosen.seat}" isTall={matchMedia("(pointer: coarse)").matches}>
  {#snippet top()}<Tally tally={count.tally} />{/snippet}
  <div class="count">
    <!-- Nothing typed for one bag, and no refusal of it, may pass to the next. -->
    {#key chosenId}<Form
        onsubmit={submit}
        submitLabel={stack !== null || !bag?.stack ? "Save" : flag ? "It is right" : "Next"}
        disabled={stack === null && bag?.stack === null}
        isSticky
      >
        <div class="notes stack">
          {#if flag}
            <Notice tone="warning" icon={TriangleAlert} title={flagWords[flag]}>
              It is saved. Type it again if it is wrong.
            </Notice>
          {:else if days && otherBagWords(chosen)}
            <Notice title={otherBagWords(chosen) ?? ""}>{forwardRules[days.stackForward]}</Notice>
          {:else if last && last.entryId !== chosen.entryId}
            {const previous = $derived(last)}
            <div class="row muted small">
              <span class="grow truncate">{previous.name}: {formatNumber(previous.stack ?? 0)}</span>
              <Button
                kind="ghost"
                icon={Undo2}
                label="Take the last count back"
                onclick={() => takeBack(previous)}
              />
            </div>
          {/if}
        </div>
        <div class="stack-field" bind:this={field}>
          <NumberField
            label={chosen.name}
            name="stack"
            whenEmpty={bag?.stack ? formatNumber(bag.stack) : ""}
            isChips
            isFirst
            hasOwnKeypad
            bind:value={stack}
          />
        </div>
        <Keypad bind:value={stack} />
        {#snippet actions()}
          {#if bag?.stack}
            <Button icon={Undo2} label="Take this count back" onclick={() => bag && takeBack(bag)} />
          {:else}
            <Button icon={UserX} label="No chips: bust {chosen.name}" onclick={bust} />
            <Button onclick={goOn}>Skip</Button>
          {/if}
        {/snippet}
      </Form>{/key}
  </div>
</Sheet>

<style>
  /* The keys hang from the foot, so that no note moves them under a thumb. */
  .count,
  .count > :global(form),
  .notes {
    display: flex;
    flex: 1 0 auto !important;
    flex-direction: column;
  }
  .notes {
    min-height: 66px;
  }
  .stack-field :global(label) {
    overflow: hidden;
    font-size: var(--text-l);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .stack-field :global(input) {
    height: 56px;
    font: 600 1.75rem var(--mono);
    text-align: right;
  }
</style>
