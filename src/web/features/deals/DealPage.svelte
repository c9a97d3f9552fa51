<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import Printer from "@lucide/svelte/icons/printer";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import { UndoSheet } from "#web/features/activity/index.ts";
  import { pauseAction } from "#web/features/clock/index.ts";
  import { dayOf, isBetweenDays, type OpenTournament } from "#web/features/tournament/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Card, Empty, Loaded, Notice, Page, sheets } from "#web/ui/index.ts";
  import DealMaker from "./DealMaker.svelte";
  import DealSheet from "./DealSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const standing = untrack(() => tournament).follow(() =>
    api.call("GET /tournaments/{id}/deal", { id: tournament.id }),
  );
  const players = $derived(
    (tournament.entries.data ?? []).filter(({ status }) => status === "active" || status === "alternate"),
  );
  const { registration, rebuys, clock, format } = $derived(tournament.view);

  const obstacle = $derived.by(() => {
    if (format.satellite) return "A satellite plays for whole seats, which cannot be shared out.";
    if (format.rounds && format.rounds.current < format.rounds.items.length)
      return "Only those in the final can make a deal.";
    if (dayOf(tournament)?.isFlight || isBetweenDays(tournament))
      return "A deal has to wait until everyone left is seated on one day.";
    if (!tournament.isPlaying || players.length < 2)
      return "A deal takes a tournament under way, with at least two players.";
    if (registration.isOpen || rebuys.isOpen) return "Close entries first, so that the prizes are final.";
    return tournament.canRun ? undefined : "The floor records a deal once the players agree.";
  });
</script>

<Page title="Deal" back="/financials" isNarrow={tournament.view.hasDeal}>
  <Loaded from={standing}>
    {#snippet children({ deal })}
      {#if deal}
        <Card><DealSheet {tournament} {deal} /></Card>
        <div class="row wrap">
          {#if tournament.canRun || (can("floor") && deal.finishingOrder)}
            <Button
              isWide
              icon={Undo2}
              onclick={() =>
                sheets.open(UndoSheet, { tournament, actionId: deal.actionId, summary: "The deal" })}
            >
              Undo
            </Button>
          {/if}
          <Button isWide icon={Printer} onclick={() => print()}>Print to sign</Button>
          <Button isWide kind="primary" href="/financials?show=tabs">Pay out</Button>
        </div>
      {:else if obstacle}
        <Card><Empty icon={Handshake} title="No deal" detail={obstacle} /></Card>
      {:else}
        {#if clock.state === "running"}
          <Notice title="Stop the clock while the players talk">
            {#snippet actions()}<Button onclick={pauseAction(tournament)?.run}>Pause</Button>{/snippet}
          </Notice>
        {/if}
        {#key players.map(({ id }) => id).join()}<DealMaker {tournament} {players} />{/key}
      {/if}
    {/snippet}
  </Loaded>
</Page>
