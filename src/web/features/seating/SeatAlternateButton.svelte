<script lang="ts">
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button } from "#web/ui/index.ts";
  import { seatAlternate } from "./moves.ts";
  import { freeSeatsOf, seatedTables } from "./seated.ts";

  let {
    tournament,
    alternate,
  }: { tournament: OpenTournament; alternate: { entryId: string; number: number } } = $props();
  const free = $derived(
    seatedTables(tournament).flatMap((table) =>
      freeSeatsOf(table).map((seat) => `${table.name}, seat ${seat}`),
    ),
  );
  // The seat is named only where there is nothing to draw.
  const isCertain = $derived(
    free.length === 1 && !tournament.entries.isLoading && !tournament.tables.isLoading,
  );
</script>

<Button kind="primary" tone="info" onclick={() => seatAlternate(tournament, alternate.entryId)}>
  <span class="truncate">Seat alternate {alternate.number}{isCertain ? ` at ${free.join()}` : ""}</span>
</Button>
