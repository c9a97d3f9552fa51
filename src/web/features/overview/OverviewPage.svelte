<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { MediaQuery } from "svelte/reactivity";
  import { ActivityFeed } from "#web/features/activity/index.ts";
  import { BalancePanel, BalanceRow } from "#web/features/balancing/index.ts";
  import { isPlayedStraight } from "#web/features/blocks/index.ts";
  import { bustActions, BustTables } from "#web/features/busts/index.ts";
  import { ColorUpNotice } from "#web/features/chips/index.ts";
  import { ClockCard, RunningOutNotice, startAction } from "#web/features/clock/index.ts";
  import { CountersCard, EntriesRow } from "#web/features/counts/index.ts";
  import { DaysCard, DayStep } from "#web/features/days/index.ts";
  import { closeEntries, deskActions, RegistrationRow } from "#web/features/desk/index.ts";
  import { DrawerRow, NoDrawerNotice } from "#web/features/drawers/index.ts";
  import { FloorNotices } from "#web/features/floor/index.ts";
  import { EnvelopeNotice, HandSheet, ReopenedNotice } from "#web/features/knockouts/index.ts";
  import { ReservationsRow } from "#web/features/lobby/index.ts";
  import { MoneyCard, MoneyNotices, PayoutsRow } from "#web/features/money/index.ts";
  import { ForecastRow } from "#web/features/planning/index.ts";
  import { RefundButton } from "#web/features/refunds/index.ts";
  import { RoundPanel } from "#web/features/rounds/index.ts";
  import { FirstTvRow, ScreenNotices } from "#web/features/screens/index.ts";
  import { AlternateNotice } from "#web/features/seating/index.ts";
  import { NightSeries } from "#web/features/series/index.ts";
  import { SatellitePanel } from "#web/features/tickets/index.ts";
  import { isBetweenDays, isDayStopped, type OpenTournament } from "#web/features/tournament/index.ts";
  import { can, session, stored } from "#web/platform/index.ts";
  import { OutOfSight, Button, Card, Disclosure, Notice, Page, sheets } from "#web/ui/index.ts";
  import Counts from "./Counts.svelte";
  import Finished from "./Finished.svelte";
  import SitAndGoPanel from "./SitAndGoPanel.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { remaining, alternates, isCountsOnly, currency, registration, rebuys, addOns, format } = $derived(
    tournament.view,
  );
  const takesNoCashAt = stored(`takesNoCash.${session.operator?.id ?? ""}`, "");
  const twoColumns = new MediaQuery("min-width: 760px");
  const actions = $derived(isCountsOnly ? [] : [...deskActions(tournament), ...bustActions(tournament)]);
  // The one bright button is the next thing to do: buy in, until the clock can start.
  const needsPlayers = $derived(!tournament.isPlaying && startAction(tournament).missing > 0);
  const isSelling = $derived(
    tournament.canSell && [registration, rebuys, addOns].some(({ isOpen }) => isOpen),
  );
  const isLive = $derived(!tournament.isOver && !tournament.isBeingCorrected && !isBetweenDays(tournament));
  const isBalanced = $derived(!isCountsOnly && !format.rounds && !isDayStopped(tournament));
  const isLastLeft = $derived(
    tournament.isPlaying && remaining + alternates === 1 && !format.days && !tournament.floor.isReopened,
  );
</script>

{#snippet activity()}
  <ActivityFeed {tournament} onamendhand={(actionId) => sheets.open(HandSheet, { tournament, actionId })} />
{/snippet}

<Page title="Overview" isTitleHidden>
  <div class="layout">
    <div class="stack">
      {#if tournament.isOver}
        <Finished {tournament} />
      {:else if isLive}<ClockCard {tournament} />{/if}
      <ReopenedNotice {tournament} hasLink={!isCountsOnly} />
      {#if isCountsOnly && !tournament.isOver}<CountersCard {tournament} />{/if}
      <!-- Notices come after the buttons, so that none ever moves a button from under a thumb. -->
      {#if actions.length > 0}
        <div class={["actions", { many: actions.length > 2 }]}>
          {#each actions as { label, icon, tone, run }, index (label)}<Button
              kind={needsPlayers && index === 0 ? "primary" : "plain"}
              isLarge
              {icon}
              {tone}
              onclick={run}
            >
              {label}
            </Button>{/each}
        </div>
      {/if}
      {#if !twoColumns.current}<BustTables {tournament} isStrip />{/if}
      {#if format.sitAndGo && tournament.floor.stage === "registration"}<SitAndGoPanel
          {...format.sitAndGo}
        />{/if}
      {#if format.rounds && isLive}<RoundPanel {tournament} rounds={format.rounds} isOnOverview />{/if}
      {#if format.days}<DayStep {tournament} />{/if}
      {#if format.satellite && !tournament.isOver}<SatellitePanel {tournament} />{/if}
      {#if isLastLeft}
        <Notice tone="success" icon={Trophy} title="One player is left">
          Others may still come back in. Closing entries makes them the winner.
          {#snippet actions()}
            {#if tournament.canRun}<Button kind="primary" onclick={() => closeEntries(tournament)}>
                Close entries and finish
              </Button>{/if}
          {/snippet}
        </Notice>
      {/if}
      {#if isLive && !isCountsOnly}
        <AlternateNotice {tournament} />
        <BalancePanel {tournament} isBrief />
        <ColorUpNotice {tournament} />
      {/if}
      {#if isLive && !isCountsOnly}<FloorNotices {tournament} />{/if}
      {#if format.days}<DaysCard {tournament} />{/if}
      {#if isLive && isSelling && remaining > 0 && takesNoCashAt.current !== tournament.id}
        <NoDrawerNotice
          currency={currency.code}
          ondecline={can("floor") ? () => (takesNoCashAt.current = tournament.id) : undefined}
        />
      {/if}
      <EnvelopeNotice {tournament} />
      {#if !tournament.isOver}<MoneyNotices {tournament} />{/if}
      {#if isLive}<RunningOutNotice {tournament} />{/if}
      {#if isLive && tournament.isPlaying && can("floor")}<ScreenNotices tournamentId={tournament.id} />{/if}
      {#if !tournament.isOver}<OutOfSight>
          {#if !tournament.isPlaying && can("cashier")}<Card isFlush>
              <DrawerRow />{#if can("floor")}<FirstTvRow />{/if}
            </Card>{/if}
          <Counts {tournament} />
          <Card isFlush>
            <PayoutsRow {tournament} />
            {#if isLive && isBalanced}<BalanceRow {tournament} />{/if}
            {#if isLive && isPlayedStraight(format.kind)}<ForecastRow {tournament} />{/if}
            {#if isCountsOnly}<EntriesRow {tournament} />{:else}<RegistrationRow {tournament} />{/if}
            <ReservationsRow {tournament} />
          </Card>
          {#if !isCountsOnly}<NightSeries id={tournament.id} />{/if}
        </OutOfSight>{/if}
    </div>
    <div class="stack">
      {#if twoColumns.current}<BustTables {tournament} />{/if}
      <OutOfSight>
        <MoneyCard {tournament}>
          {#snippet actions()}<RefundButton {tournament} />{/snippet}
        </MoneyCard>
        {#if isCountsOnly}
          <Disclosure title="Every step">{@render activity()}</Disclosure>
        {:else}{@render activity()}{/if}
      </OutOfSight>
    </div>
  </div>
</Page>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }
  @media (min-width: 760px) {
    .layout {
      grid-template-columns: minmax(0, 8fr) minmax(0, 5fr);
    }
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
  }
  .actions > :global(*) {
    flex: 1 1 130px !important;
  }
  /* One row on a phone too: a second would push the notice below it under the toast's Undo. */
  @media (max-width: 1099.9px) {
    .many > :global(*) {
      flex-basis: 0 !important;
      padding: 0 !important;
    }
    .many > :global(* > :first-child) {
      flex-direction: column !important;
      gap: 0 !important;
      font-size: var(--text-m);
    }
  }
</style>
