<script lang="ts">
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { followField, type FieldRow } from "./field.ts";
  import PlayerSheet from "./PlayerSheet.svelte";

  /** A player's sheet, over a page that does not follow the field itself. */
  let { tournament, player }: { tournament: OpenTournament; player: Pick<FieldRow, "playerId" | "name"> } =
    $props();
  const { results, rows, onrenamed } = followField(untrack(() => tournament));
</script>

{#if results.data ?? results.error}<PlayerSheet {tournament} {player} field={rows} {onrenamed} />{/if}
