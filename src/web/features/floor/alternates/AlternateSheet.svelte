<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import Banknote from "@lucide/svelte/icons/banknote";
  import Megaphone from "@lucide/svelte/icons/megaphone";
  import SkipForward from "@lucide/svelte/icons/skip-forward";
  import type { AlternateView } from "#contract/alternates.ts";
  import { seatAlternate } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { ListRow, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { call, refund, skip } from "./actions.ts";

  interface Props {
    tournament: OpenTournament;
    alternate: AlternateView;
    /** Everyone ahead of them has been called. */
    isTheirTurn: boolean;
  }

  let { tournament, alternate, isTheirTurn }: Props = $props();
  const close = useCloseSheet();
</script>

<Sheet title="Alternate {alternate.number}: {alternate.name}" isFlush>
  {#if isTheirTurn && tournament.floor.balance.nextAlternate}
    <ListRow
      icon={Armchair}
      title="Seat"
      detail="They draw a free seat."
      onclick={() => seatAlternate(tournament, alternate.entryId).then(close)}
    />
  {/if}
  {#if isTheirTurn && !alternate.calledAt}
    <ListRow
      icon={Megaphone}
      title="Call"
      detail="Their number goes on the TV."
      onclick={() => call(tournament, alternate).then(close)}
    />
  {/if}
  <ListRow
    icon={SkipForward}
    title="Skip"
    detail="To the back of the queue, with the same number."
    onclick={() => skip(tournament, alternate).then(close)}
  />
  <ListRow
    icon={Banknote}
    title="Refund"
    detail="They leave the queue."
    onclick={() => refund(tournament, alternate).then(close)}
  />
</Sheet>
