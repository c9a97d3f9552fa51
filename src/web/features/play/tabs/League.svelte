<script lang="ts">
  import Medal from "@lucide/svelte/icons/medal";
  import { stored } from "#web/platform/stored.svelte.ts";
  import Blank from "../parts/Blank.svelte";
  import Chooser from "../parts/Chooser.svelte";
  import Place from "../parts/Place.svelte";
  import Waiting from "../parts/Waiting.svelte";
  import { standings } from "../venue/topics.ts";
  import { messages, words } from "../words/index.ts";
  import { language } from "../words/language.svelte.ts";

  const choice = stored<string | null>("play.league", null);
  const items = $derived(standings.current?.items ?? []);
  const league = $derived(items.find(({ id }) => id === choice.current) ?? items[0]);
  const points = $derived.by(() => {
    const digits = league?.rows.every((row) => Number.isInteger(row.points)) ? 0 : 2;
    return new Intl.NumberFormat(language.locale, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  });
</script>

<Chooser
  label={words.current.league}
  tab={words.current.league}
  {items}
  id={league?.id}
  onchoose={(id) => (choice.current = id)}
/>
{#if !standings.current}
  <Waiting />
{:else if !league?.rows.length}
  <Blank icon={Medal} title={words.current.noLeague} />
{:else}
  <ol class="panel lines" aria-label={words.current.league}>
    {#each league.rows as row, index (index)}
      <li>
        <Place place={row.rank} />
        <div class="grow">
          <p class={["name", { muted: row.name === null }]}>{row.name ?? messages.current.anonymous}</p>
          <p class="muted note">
            {words.current.played(row.played)}
            {#if row.movement === null}
              <strong class="toned" data-tone="info">{words.current.newcomer}</strong>
            {:else if row.movement !== 0}
              <strong
                class="toned"
                data-tone={row.movement > 0 ? "success" : "danger"}
                role="img"
                aria-label={words.current[row.movement > 0 ? "up" : "down"](Math.abs(row.movement))}
              >
                {row.movement > 0 ? "↑" : "↓"}{Math.abs(row.movement)}
              </strong>
            {/if}
          </p>
        </div>
        <div class="points">
          <p class="amount">{points.format(row.points)}</p>
          <p class="muted note">{words.current.points}</p>
        </div>
      </li>
    {/each}
  </ol>
{/if}

<style>
  strong {
    margin-left: 6px;
  }
  .points {
    flex: none;
    text-align: right;
  }
</style>
