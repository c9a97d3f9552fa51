<script lang="ts">
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { AdjustmentView, SeasonView } from "#contract/leagues.ts";
  import { api, can, formatDate } from "#web/platform/index.ts";
  import { Button, ListRow, toast } from "#web/ui/index.ts";
  import { signedPoints } from "../words.ts";

  let {
    season,
    adjustments,
    hasNames,
  }: { season: SeasonView; adjustments: AdjustmentView[]; hasNames?: boolean } = $props();

  async function remove({
    id: adjustmentId,
    playerId,
    tournamentId,
    points,
    reason,
  }: AdjustmentView): Promise<void> {
    const { id } = season;
    await api.call("DELETE /seasons/{id}/adjustments/{adjustmentId}", { id, adjustmentId });
    const run = (): Promise<unknown> =>
      api.call("POST /seasons/{id}/adjustments", { id, body: { playerId, tournamentId, points, reason } });
    toast.success(`Took back ${signedPoints(points)}`, { label: "Undo", run });
  }
</script>

{#each adjustments as each (each.id)}
  <ListRow
    title={hasNames ? each.name : "Adjustment"}
    detail={[each.reason, formatDate(each.at), each.by, each.tournamentId && "part of a night"]
      .filter(Boolean)
      .join(" · ")}
  >
    <strong class="tabular figure">{signedPoints(each.points)}</strong>
    {#if can("floor") && !season.isArchived}<Button
        kind="ghost"
        icon={Undo}
        label="Take back"
        onclick={() => remove(each)}
      />{/if}
  </ListRow>
{/each}
