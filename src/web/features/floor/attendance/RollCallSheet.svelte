<script lang="ts">
  import { SeatPicker } from "#web/features/busts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, Sheet } from "#web/ui/index.ts";
  import { mark } from "./absentees.ts";

  /** It stays open, for a walk round the room. A second tap takes a mark back. */
  let { tournament }: { tournament: OpenTournament } = $props();
</script>

<Sheet title="Who is not here?" isTall isFlush>
  <SeatPicker {tournament} onpick={(entry) => mark(tournament, entry, entry.absentSince === null)}>
    {#snippet aside({ absentSince })}
      <span role="status">
        {#if absentSince}<Badge tone="warning">Not here</Badge>{/if}
      </span>
    {/snippet}
  </SeatPicker>
</Sheet>
