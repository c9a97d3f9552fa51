<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import { fromStore } from "svelte/store";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { live } from "#web/platform/index.ts";
  import { Badge, ListRow, sheets } from "#web/ui/index.ts";
  import { queueInWords, seatsInWords } from "../words.ts";
  import ReservationsSheet from "./ReservationsSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const lobby = fromStore(live.view("lobby"));
  const seats = $derived(lobby.current?.items.find(({ id }) => id === tournament.id)?.seats);
  const { registration, isCountsOnly } = $derived(tournament.view);
</script>

<!-- With no limit and nobody expected, there is nothing for the desk to keep track of. -->
{#if seats && registration.isOpen && !isCountsOnly && (seats.max !== null || seats.reserved > 0)}
  <ListRow
    icon={Armchair}
    title="Reservations"
    detail={queueInWords(seats) || "Nobody is expected"}
    onclick={() => sheets.open(ReservationsSheet, { tournament })}
  >
    {#if seats.left !== null}<Badge tone={seats.left === 0 ? "warning" : "neutral"}>
        {seatsInWords(seats)}
      </Badge>{/if}
  </ListRow>
{/if}
