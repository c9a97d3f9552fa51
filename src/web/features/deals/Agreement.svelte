<script lang="ts">
  import { tick } from "svelte";
  import type { DealQuote, DealView } from "#contract/deals.ts";
  import type { EntryView } from "#contract/entries.ts";
  import { sumOf } from "#domain/lists.ts";
  import { undoAction } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatNumber } from "#web/platform/index.ts";
  import {
    Badge,
    Card,
    Disclosure,
    enterGoesOn,
    Fault,
    Form,
    Notice,
    NumberField,
    Segmented,
    SelectField,
    startsHere,
    Switch,
    toast,
  } from "#web/ui/index.ts";
  import Comparison from "./Comparison.svelte";
  import { methodNames } from "./methods.ts";

  interface Props {
    tournament: OpenTournament;
    players: EntryView[];
    /** What the quote was made for. */
    offer: { quote: DealQuote; stacks: number[]; playFor: number[] };
    isStale: boolean;
  }

  let { tournament, players, offer, isStale }: Props = $props();
  const { quote, stacks, playFor } = $derived(offer);

  let method = $state<DealView["method"]>("icm");
  let isCapped = $state(false);
  let custom = $state<number[]>([]);
  let customFields = $state<HTMLElement>();
  let staysOut = $state<Record<string, boolean>>({});
  let wantsToEnd = $state(true);
  let acceptsGap = $state(false);
  let titleTo = $state<string | null>(null);

  const quoted = $derived({
    icm: quote.icm,
    chipChop: (isCapped && quote.cappedChipChop) || quote.chipChop,
    even: quote.even,
  });
  const isRounded = $derived(quote.icm.some((amount, index) => amount !== quote.exactIcm[index]));
  const amounts = $derived(method === "custom" ? custom : quoted[method]);
  const shares = $derived(
    players
      .map(({ id }, index) => ({ entryId: id, stack: stacks[index] ?? 0, amount: amounts[index] ?? 0 }))
      .filter(({ entryId }) => !staysOut[entryId]),
  );
  const isPartial = $derived(shares.length < players.length);
  const mayEnd = $derived(!isPartial && playFor.length === 0);
  const unshared = $derived(quote.shared - sumOf(amounts, (amount) => amount));

  function choose(chosen: typeof method): void {
    if (chosen === "custom") custom = [...amounts];
    method = chosen;
    // Arrow keys pass through Custom on their way round, and must not be caught there.
    if (matchMedia("(pointer: coarse)").matches)
      void tick().then(() => customFields && startsHere(customFields));
  }

  async function record(): Promise<void> {
    if (isStale) throw new Error("The figures are still being worked out. Check them, and try again.");
    const byStack = [...shares].sort(
      (a, b) => Number(b.entryId === titleTo) - Number(a.entryId === titleTo) || b.stack - a.stack,
    );
    const ending =
      mayEnd && wantsToEnd ? { endsPlay: true, finishingOrder: byStack.map(({ entryId }) => entryId) } : {};
    const body = { basis: quote.basis, method, shares, playFor, acceptsGap, ...ending };
    const open = tournament;
    const { actionId } = await api.call("POST /tournaments/{id}/deal", { id: open.id, body });
    toast.success("The deal is recorded", undoAction(open, actionId));
  }
</script>

<Card title="Sharing {tournament.money(quote.shared)}">
  <Comparison
    {tournament}
    names={players.map(({ name }) => name)}
    columns={(["icm", "chipChop", "even"] as const).map((each) => ({
      label: methodNames[each],
      amounts: quoted[each],
      exact: each === "icm" && isRounded ? quote.exactIcm : undefined,
      isChosen: each === method,
    }))}
  />
  {#if quote.isLadderUpsideDown}<Notice
      tone="warning"
      title="So much is held back that first place would pay less than second."
    />{/if}
  {#if quote.cappedChipChop}
    <Notice tone="warning" title="The chip chop pays more than first prize">
      <Switch label="Cap it at first prize" bind:checked={isCapped} />
    </Notice>
  {/if}

  <!-- A refusal about the stacks goes when they change. -->
  {#key quote.gap}
    <Form
      onsubmit={record}
      submitLabel={mayEnd && wantsToEnd ? "Record the deal and finish" : "Record the deal"}
    >
      <Segmented
        label="Method"
        options={Object.entries(methodNames).map(([value, label]) => ({
          value: value as typeof method,
          label,
        }))}
        bind:value={() => method, choose}
      />
      {#if method === "custom"}
        <div class="columns" style:--column="130px" {@attach enterGoesOn} bind:this={customFields}>
          {#each players as { id, name }, index (id)}
            <NumberField
              label={name}
              currency={tournament.view.currency}
              bind:value={() => custom[index] ?? 0, (amount) => (custom[index] = amount)}
            />
          {/each}
        </div>
        {#if !isPartial}
          <p>
            <Badge tone={unshared === 0 ? "success" : "warning"}>
              {unshared === 0
                ? "It adds up"
                : `${tournament.money(Math.abs(unshared))} ${unshared > 0 ? "left to share" : "too much"}`}
            </Badge>
          </p>
        {/if}
      {/if}
      <Fault name="shares" />
      {#if quote.gap !== 0 && !isPartial && (method === "icm" || method === "chipChop")}
        <Switch
          label="Go ahead with the stacks {formatNumber(Math.abs(quote.gap))} {quote.gap > 0
            ? 'short'
            : 'over'}"
          bind:checked={acceptsGap}
        />
      {/if}
      {#if mayEnd}
        <Switch
          label="End play here"
          hint="Off, they play on for places and points."
          bind:checked={wantsToEnd}
        />
        {#if wantsToEnd}
          <SelectField
            label="First place goes to"
            hint="The other places go by stack. It moves no money."
            options={[
              { value: null, label: "The chip leader" },
              ...players.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            bind:value={titleTo}
          />
        {/if}
      {/if}
      {#if players.length > 2 && playFor.length === 0}
        <Disclosure
          title="Not everyone agrees"
          summary={isPartial ? `${shares.length} of ${players.length} in` : undefined}
        >
          <p class="muted small">
            Play goes on. Those in the deal pool whatever they win, and share it in the proportions above.
          </p>
          {#each players as { id, name } (id)}<Switch
              label="{name} is in"
              bind:checked={() => !staysOut[id], (isIn) => (staysOut[id] = !isIn)}
            />{/each}
        </Disclosure>
      {/if}
    </Form>
  {/key}
</Card>
