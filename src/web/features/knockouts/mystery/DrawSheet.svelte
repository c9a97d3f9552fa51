<script lang="ts">
  import Mail from "@lucide/svelte/icons/mail";
  import MailOpen from "@lucide/svelte/icons/mail-open";
  import { untrack } from "svelte";
  import { wait } from "#client/wait.ts";
  import type { EnvelopesView } from "#contract/bounties.ts";
  import { sumOf } from "#domain/lists.ts";
  import { counted, listed } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Empty, ListRow, Loaded, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { namesOf } from "../words.ts";
  import Envelope from "./Envelope.svelte";

  type Due = EnvelopesView["due"][number];

  const SUSPENSE_MS = 1400;

  let { tournament, first }: { tournament: OpenTournament; first?: Due } = $props();
  const close = useCloseSheet();
  const envelopes = untrack(() => tournament).follow(() =>
    api.call("GET /tournaments/{id}/envelopes", { id: tournament.id }),
  );
  let chosen = $state.raw(untrack(() => first));
  /** The drum as it was before the draw: the live one would give the amount away. */
  let before = $state.raw<EnvelopesView["sealed"]>();
  let drawn = $state.raw<{ amount: number; shares: { name: string; amount: number }[] }>();

  const waiting = $derived(envelopes.data?.due ?? []);
  const others = $derived(waiting.filter(({ entryId }) => entryId !== chosen?.entryId));
  const due = $derived(chosen ?? (waiting.length === 1 ? waiting[0] : undefined));
  const sealed = $derived(before ?? envelopes.data?.sealed ?? []);

  async function draw(): Promise<void> {
    if (!due) return;
    [chosen, before] = [due, sealed];
    // The wait comes first, or the screens behind this one would show the amount before the envelope does.
    const { entryId } = due;
    await wait(SUSPENSE_MS);
    try {
      drawn = await api.call("POST /tournaments/{id}/envelopes/{entryId}/open", {
        id: tournament.id,
        entryId,
      });
    } catch (error) {
      startOver();
      throw error;
    }
  }

  function startOver(): void {
    chosen = before = drawn = undefined;
  }

  function outcome({ amount, shares }: NonNullable<typeof drawn>): string {
    const wins = shares.map((share) => `${share.name} wins ${tournament.money(share.amount)}`);
    return listed(wins) || `${tournament.money(amount)} is kept for the winner`;
  }
</script>

{#snippet footer()}
  {#if !drawn}
    <Button isWide isLarge kind="primary" tone="break" icon={MailOpen} onclick={draw}>
      Open the envelope
    </Button>
  {:else}
    <Button isWide isLarge onclick={close}>Done</Button>
    {#if others.length > 0}
      <Button isWide isLarge kind="primary" tone="break" onclick={startOver}>Next</Button>
    {/if}
  {/if}
{/snippet}

<Sheet title="Mystery bounty" isFlush={!due} footer={due && footer}>
  {#if due}
    <div class="words">
      <p class="who">{namesOf(due.by) || "Nobody is named"}</p>
      <p class="muted">for knocking out {due.name}</p>
    </div>
    <Envelope
      stage={drawn ? "open" : before ? "drawing" : "sealed"}
      amount={drawn ? tournament.money(drawn.amount) : ""}
    />
    <div class="words" role="status">
      {#if drawn}
        <p><strong>{outcome(drawn)}</strong></p>
        <p class="muted small">
          {drawn.amount === sealed[0]?.amount && sealed.length > 1 ? "The biggest one left!" : ""}
          {drawn.shares.length > 0 ? "It is on their tab, ready to pay." : ""}
        </p>
      {:else if sealed[0]}
        <p><strong>Up to {tournament.money(sealed[0].amount)}</strong></p>
        <p class="muted small">
          {counted(
            sumOf(sealed, ({ count }) => count),
            "envelope",
          )} still sealed
        </p>
      {/if}
    </div>
  {:else}
    <Loaded from={envelopes}>
      {#each waiting as each (each.entryId)}
        <ListRow
          icon={Mail}
          title={namesOf(each.by) || "Nobody is named"}
          detail="For knocking out {each.name}"
          onclick={() => (chosen = each)}
        />
      {:else}
        <Empty icon={MailOpen} title="No envelope is waiting to be drawn" />
      {/each}
    </Loaded>
  {/if}
</Sheet>

<style>
  .words {
    min-height: 44px;
    text-align: center;
  }
  .who {
    font-size: var(--text-xl);
    font-weight: 700;
  }
</style>
