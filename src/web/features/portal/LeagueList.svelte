<script lang="ts">
  import { Nights } from "#web/features/play/index.ts";
  import { ownApi } from "./me.svelte.ts";
  import OwnList from "./parts/OwnList.svelte";
  import { pointsOf } from "./parts/points.ts";
  import { words } from "./words/index.ts";

  const say = $derived(words.current);
</script>

<OwnList load={(limit) => ownApi.call("GET /play/me/standings", { query: { limit } })} empty={say.noLeagues}>
  {#snippet row(line)}
    <details class="grow">
      <summary class="row">
        <span class="grow">
          <strong>{line.leagueName} · {line.seasonName}</strong>
          {#if line.rank !== null}<span class="muted small rank">
              {say.placeOf(line.rank, line.ranked)}
            </span>{/if}
        </span>
        <span class="amount">{say.points(pointsOf(line.points))}</span>
      </summary>
      <Nights working={line} />
    </details>
  {/snippet}
</OwnList>

<style>
  details {
    margin: 0 -14px;
  }
  summary {
    min-height: 48px;
    padding: 0 14px;
    cursor: pointer;
  }
  .rank {
    display: block;
  }
</style>
