<script lang="ts">
  import { goto } from "$app/navigation";
  import type { BlueprintView } from "#contract/blueprints.ts";
  import type { Sent } from "#contract/index.ts";
  import type { RoomTableView } from "#contract/room.ts";
  import type { TemplateView } from "#contract/templates.ts";
  import { layOut, seatsIn } from "#domain/blueprints/lay-out.ts";
  import { sumOf } from "#domain/lists.ts";
  import {
    CountsOnlySwitch,
    FormatFields,
    hasRounds,
    isPlayedStraight,
    type FormatValue,
  } from "#web/features/blocks/index.ts";
  import { LeagueFields } from "#web/features/leagues/index.ts";
  import { current } from "#web/features/tournament/index.ts";
  import { api, formatMoney, formatWeekday, live, resource, venue } from "#web/platform/index.ts";
  import { Card, Form, Loaded, NumberField, TextField } from "#web/ui/index.ts";
  import OutlookCard from "./OutlookCard.svelte";
  import StartTimeField from "./StartTimeField.svelte";
  import { chooseTables, type TableWishes } from "./table-choice.ts";
  import TablesCard from "./TablesCard.svelte";
  import { unusedName } from "./unused-name.ts";

  const USUAL_FIELD = 24;
  const HOME_FIELD = 8;

  let { template, room }: { template: TemplateView; room: RoomTableView[] } = $props();
  const expanded = resource(() => api.call("GET /tournament-templates/{id}/expanded", { id: template.id }));

  let name = $state(unusedName(`${formatWeekday(live.wallNowMs())} poker`));
  let startsAt = $state<string | null>(null);
  let wishes = $state<TableWishes>({});
  let blueprint = $state.raw<BlueprintView>();
  /** What was typed stays when another template is picked; the rest follows the template. */
  const typed = $state<{
    amount?: number;
    chips?: number;
    players?: number;
    seats?: number;
    isCountsOnly?: boolean;
    leagueIds?: string[];
  }>({});

  /** The format is the template's until it is changed here, and another template brings its own. */
  let play = $derived.by(() => {
    const { format, maxPlayers, isCountsOnly, seating } = template;
    const copy = $state<FormatValue>(structuredClone({ format, maxPlayers, isCountsOnly, seating }));
    return copy;
  });

  const { kind } = $derived(play.format);
  const amount = $derived(typed.amount ?? template.buyInAmount);
  const chips = $derived(typed.chips ?? template.startingChips);
  const seatsPerTable = $derived(kind === "headsUp" ? 2 : (typed.seats ?? play.seating.seatsPerTable));
  const isCountsOnly = $derived(isPlayedStraight(kind) && (typed.isCountsOnly ?? play.isCountsOnly));
  const leagueIds = $derived(typed.leagueIds ?? template.leagueIds);
  const freeSeats = $derived(
    sumOf(room, ({ seats, heldBy }) => (heldBy ? 0 : Math.min(seats, seatsPerTable))),
  );
  const blueprintSeats = $derived(blueprint && seatsIn(layOut(blueprint.tables, room).plans));
  const usualField = $derived(
    isCountsOnly ? HOME_FIELD : blueprintSeats || Math.min(USUAL_FIELD, freeSeats || Infinity),
  );
  const players = $derived(
    kind === "sitAndGo"
      ? (play.maxPlayers ?? 0)
      : (typed.players ?? Math.min(usualField, play.maxPlayers ?? Infinity)),
  );
  const choice = $derived(chooseTables(room, Math.max(2, players), seatsPerTable, wishes));
  const priceHint = $derived.by(() => {
    const price = expanded.data?.settings.buyIn;
    const toPool = price ? amount - price.bounty - sumOf(price.rake, (split) => split.amount) : amount;
    return toPool >= 0 && toPool < amount ? `${formatMoney(toPool)} to the pool.` : undefined;
  });

  function seating(): Pick<Sent<"POST /tournaments", "body">, "tables" | "blueprintId" | "furnishesRoom"> {
    if (isCountsOnly) return {};
    // Two seats a table would be no room for any other night.
    const furnishesRoom = room.length === 0 && kind !== "headsUp";
    if (blueprint) return { blueprintId: blueprint.id, furnishesRoom };
    if (choice.plans.length === 0) throw new Error("Choose at least one table.");
    return { tables: choice.plans, furnishesRoom };
  }

  async function create(): Promise<void> {
    const body = {
      name,
      templateId: template.id,
      ...seating(),
      settings: {
        ...{ buyIn: { amount, chips }, seating: { seatsPerTable }, startsAt, isCountsOnly, leagueIds },
        ...{ format: play.format, maxPlayers: play.maxPlayers },
        ...(hasRounds(kind) && { rebuy: { max: 0 }, addOn: { max: 0 } }),
      },
    };
    current.choose((await api.call("POST /tournaments", { body })).id);
    await goto("/");
  }
</script>

<Form onsubmit={create} submitLabel="Open the desk" isSticky>
  <Card title="Tonight">
    <TextField label="Name" name="name" bind:value={name} />
    <div class="columns" style:--column="120px">
      <NumberField
        label="Buy-in"
        name="settings.buyIn.amount"
        currency={venue.current.currency}
        hint={priceHint}
        bind:value={() => amount, (value) => (typed.amount = value)}
      />
      <NumberField
        label="Starting chips"
        name="settings.buyIn.chips"
        bind:value={() => chips, (value) => (typed.chips = value)}
      />
    </div>
    <div class="columns" style:--column="120px">
      {#if kind !== "sitAndGo"}<NumberField
          label={kind === "multiFlight" ? "Expected in a flight" : "Expected players"}
          bind:value={() => players, (value) => (typed.players = value)}
        />{/if}
      <StartTimeField name="settings.startsAt" bind:startsAt />
    </div>
    <FormatFields bind:value={play} currency={venue.current.currency} prefix="settings." />
    {#if isPlayedStraight(kind)}<CountsOnlySwitch
        prefix="settings."
        bind:checked={() => isCountsOnly, (value) => (typed.isCountsOnly = value)}
      />{/if}
    {#if !isCountsOnly}<LeagueFields
        bind:value={() => leagueIds, (value) => (typed.leagueIds = value)}
      />{/if}
  </Card>
  {#if !isCountsOnly}<TablesCard
      {room}
      {kind}
      {players}
      {choice}
      bind:wishes
      bind:blueprint
      bind:seatsPerTable={() => seatsPerTable, (value) => (typed.seats = value)}
    />{/if}
  <Loaded from={expanded}>
    {#snippet children({ settings })}<OutlookCard
        settings={{ ...settings, format: play.format, seating: { ...play.seating, seatsPerTable } }}
        {chips}
        {players}
        {startsAt}
      />{/snippet}
  </Loaded>
</Form>
