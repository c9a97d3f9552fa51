<script lang="ts">
  import { SQUARE_ROOT } from "#domain/points/presets.ts";
  import {
    BuyInFields,
    ChipSetFields,
    FormatFields,
    hasRounds,
    OptionsFields,
  } from "#web/features/blocks/index.ts";
  import { PointsEditor } from "#web/ui/formulas/index.ts";
  import { LeagueFields } from "#web/features/leagues/index.ts";
  import { PayoutFields } from "#web/features/payouts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Card, Notice, NumberField, Switch, TextField } from "#web/ui/index.ts";
  import type { Editable } from "./changes.ts";
  import LevelsSection from "./LevelsSection.svelte";
  import { formatLocks } from "./locks.ts";
  import PlannedStartField from "./PlannedStartField.svelte";
  import type { Section } from "./sections.ts";

  interface Props {
    value: Editable;
    changed: string[];
    section: Section["id"];
    tournament: OpenTournament;
  }

  let { value = $bindable(), changed, section, tournament }: Props = $props();
  const { currency, timeZone, entries, prizePool } = $derived(tournament.view);
  const isReadonly = $derived(!tournament.canRun);
  const { kind } = $derived(value.settings.format);
  const locks = $derived(formatLocks(tournament));
</script>

{#if section === "general"}
  <Card>
    <TextField label="Name" name="name" disabled={isReadonly} bind:value={value.name} />
    <TextField
      label="Game"
      name="settings.gameType"
      hint="Played at every level that names no game of its own."
      disabled={isReadonly}
      bind:value={value.settings.gameType}
    />
    <PlannedStartField {timeZone} disabled={isReadonly} bind:value={value.settings.startsAt} />
    {#if !value.settings.isCountsOnly}
      <LeagueFields disabled={isReadonly} bind:value={value.settings.leagueIds} />
      <Switch
        label="A points formula of its own"
        hint="In place of each season's."
        disabled={isReadonly}
        bind:checked={
          () => value.settings.pointsFormula !== null,
          (isOn) => (value.settings.pointsFormula = isOn ? SQUARE_ROOT : null)
        }
      />
    {/if}
  </Card>
  <Card>
    <FormatFields
      bind:value={value.settings}
      {currency}
      prefix="settings."
      ownId={tournament.id}
      {locks}
      {isReadonly}
    />
  </Card>
  {#if value.settings.pointsFormula !== null}
    <PointsEditor
      name="settings.pointsFormula"
      {isReadonly}
      bind:value={
        () => value.settings.pointsFormula ?? "", (formula) => (value.settings.pointsFormula = formula)
      }
    />
  {/if}
{:else if section === "levels"}
  <LevelsSection
    bind:settings={value.settings}
    {tournament}
    hasUnsavedLevels={changed.includes("settings.levels")}
  />
{:else if section === "buy-in"}
  {#if entries > 0 && !isReadonly}
    <p class="muted small">
      Sales already made keep their price and chips. A change applies from the next one.
    </p>
  {/if}
  <Card><BuyInFields bind:value={value.settings} {kind} {currency} prefix="settings." {isReadonly} /></Card>
{:else if section === "payouts" && kind === "satellite"}
  <Notice title="A satellite pays in seats">
    The pool buys as many as it can, and what is left goes to the next finisher. The seat's value is under
    General.
  </Notice>
{:else if section === "payouts"}
  {#if hasRounds(kind)}
    <p class="muted small">Those who go out in the same round share their places' prizes equally.</p>
  {/if}
  <Card>
    <NumberField
      label="Round prizes to"
      name="settings.payouts.roundingUnit"
      hint="The smallest note or coin that you pay out."
      {currency}
      disabled={isReadonly}
      bind:value={value.settings.payouts.roundingUnit}
    />
  </Card>
  <PayoutFields
    bind:value={value.settings.payouts}
    {currency}
    pool={prizePool}
    prefix="settings.payouts."
    {isReadonly}
  />
{:else if section === "chips"}
  <Card>
    <ChipSetFields
      bind:denominations={value.settings.denominations}
      startingChips={value.settings.buyIn.chips}
      players={value.settings.maxPlayers ?? (entries || null)}
      levels={value.settings.levels}
      prefix="settings."
      {isReadonly}
    />
  </Card>
{:else}
  <Card><OptionsFields bind:value={value.settings} {locks} prefix="settings." {isReadonly} /></Card>
{/if}
