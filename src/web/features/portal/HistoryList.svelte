<script lang="ts">
  import type { OwnProfile } from "#contract/portal.ts";
  import { formatsOf } from "#web/features/play/index.ts";
  import { ownApi } from "./me.svelte.ts";
  import { dayOf } from "./parts/dates.ts";
  import Figures from "./parts/Figures.svelte";
  import OwnList from "./parts/OwnList.svelte";
  import { pointsOf } from "./parts/points.ts";
  import { words } from "./words/index.ts";

  let { record }: { record: OwnProfile["record"] } = $props();
  const say = $derived(words.current);
  const { number } = $derived(formatsOf());
</script>

{#if record.played > 0}
  <div class="record">
    <Figures
      figures={[
        [say.played, number(record.played)],
        [say.wins, number(record.wins)],
        [say.cashes, number(record.cashes)],
      ]}
    />
  </div>
{/if}
<OwnList load={(limit) => ownApi.call("GET /play/me/history", { query: { limit } })} empty={say.noHistory}>
  {#snippet row(played)}
    <div class="grow">
      <strong>{played.name}</strong>
      <p class="muted small">
        {dayOf(played.at)}{played.place === null ? "" : ` · ${say.placeOf(played.place, played.fieldSize)}`}
      </p>
    </div>
    <div class="end">
      <p class={["amount", { toned: played.net > 0 }]} data-tone="success">
        {played.net > 0 ? "+" : ""}{formatsOf(played).money(played.net)}
      </p>
      {#if played.points !== 0}<p class="muted small">{say.points(pointsOf(played.points))}</p>{/if}
    </div>
  {/snippet}
</OwnList>

<style>
  .record {
    padding: var(--s3) 14px var(--s1);
  }
  .end {
    flex: none;
    text-align: right;
  }
</style>
