<script lang="ts">
  import Scale from "@lucide/svelte/icons/scale";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, ListRow } from "#web/ui/index.ts";
  import { gamesOf } from "./games.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const sizes = $derived(new Map(gamesOf(tournament).map(({ id, players }) => [id, players.length])));
  const counts = $derived(
    (tournament.tables.data ?? []).filter(({ isOpen }) => isOpen).map(({ id }) => sizes.get(id) ?? 0),
  );
  const { moves, tableToBreak, redraw, halts } = $derived(tournament.floor.balance);
  const [fewest, most] = $derived([Math.min(...counts), Math.max(...counts)]);
  const detail = $derived(
    counts.length <= 8 ? counts.join(" · ") : `${fewest < most ? `${fewest} to ` : ""}${most} at each`,
  );
  // A dismissed move, or a loose threshold, leaves nothing due and the tables uneven.
  const gap = $derived(Math.max(...sizes.values()) - Math.min(...sizes.values()));
</script>

<ListRow icon={Scale} title={counted(counts.length, "table")} {detail} href="/tables">
  {#if redraw}<Badge tone="break">Redraw due</Badge>
  {:else if tableToBreak}<Badge tone="warning">One can break</Badge>
  {:else if moves.length > 0}<Badge tone="warning">{counted(moves.length, "move")} due</Badge>
  {:else if gap > 1}<Badge tone={halts.length > 0 ? "danger" : "neutral"}>{gap} apart</Badge>
  {:else}<Badge tone="success">Balanced</Badge>{/if}
</ListRow>
