<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { onMount, untrack } from "svelte";
  import { bustActions } from "#web/features/busts/index.ts";
  import { topUpActions } from "#web/features/desk/index.ts";
  import { DetailsSheet, PinButton } from "#web/features/profile/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Loaded, Sheet, sheets, useCloseSheet, type Action } from "#web/ui/index.ts";
  import type { FieldRow } from "./field.ts";
  import FloorCard from "./FloorCard.svelte";
  import PlayCard from "./PlayCard.svelte";
  import PlayerHistory from "./PlayerHistory.svelte";
  import SalesCard from "./SalesCard.svelte";
  import Standing from "./Standing.svelte";
  import TabNotice from "./TabNotice.svelte";
  import TakeCard from "./TakeCard.svelte";

  interface Props {
    tournament: OpenTournament;
    player: Pick<FieldRow, "playerId" | "name">;
    /** The field as it stands now. A refund or an undo can take the player out of it. */
    field: () => FieldRow[];
    onrenamed: () => void;
  }

  let { tournament, player, field, onrenamed }: Props = $props();
  const close = useCloseSheet();
  const { playerId } = untrack(() => player);
  const row = $derived(field().find((each) => each.playerId === playerId));
  const name = $derived(row?.name ?? player.name);
  const tracking = untrack(() => tournament).follow(() =>
    api.call("GET /tournaments/{id}/players/{playerId}", { id: tournament.id, playerId }),
  );

  // Playing time grows with no event to say so.
  onMount(() => {
    const timer = setInterval(tracking.reload, 30_000);
    return () => clearInterval(timer);
  });

  async function edit(): Promise<void> {
    sheets.open(DetailsSheet, {
      player: await api.call("GET /players/{id}", { id: playerId }),
      onsaved: onrenamed,
    });
  }

  const topUps = $derived(row ? topUpActions(tournament, row.entry) : []);
  const actions: Action[] = $derived([
    ...(can("floor") ? [{ label: "Edit", icon: Pencil, run: edit }] : []),
    ...(row ? bustActions(tournament, row.entry) : []),
  ]);
</script>

{#snippet buttons()}
  {#each actions as { label, icon, tone, run } (label)}
    <Button isWide {icon} {tone} onclick={() => Promise.resolve(run()).then(close)}>{label}</Button>
  {/each}
{/snippet}

<Sheet title={name} isTall footer={actions.length > 0 ? buttons : undefined}>
  <Standing {playerId} {name} {row} photoId={tracking.data?.photoId ?? null} />
  {#if row?.account && row.tab !== 0}<TabNotice {tournament} account={row.account} />{/if}
  {#if topUps.length > 0}
    <div class="row">
      {#each topUps as { label, icon, run } (label)}<Button isWide {icon} onclick={run}>
          {label}
        </Button>{/each}
    </div>
  {/if}
  {#if row}<FloorCard {tournament} entry={row.entry} />{/if}
  <Loaded from={tracking}>
    {#snippet children(night)}
      {#if row}
        <PlayCard {tournament} {night} entry={row.entry} />
        <TakeCard {tournament} {night} />
      {/if}
    {/snippet}
  </Loaded>
  <SalesCard {tournament} {playerId} />
  {#if !tournament.view.isCountsOnly}<PinButton id={playerId} {name} />{/if}
  {#if tracking.data}<PlayerHistory
      history={tracking.data.history}
      timeZone={tournament.view.timeZone}
    />{/if}
</Sheet>
