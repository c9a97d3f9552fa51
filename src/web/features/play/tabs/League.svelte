<script lang="ts">
  import Medal from "@lucide/svelte/icons/medal";
  import type { PublicWorking } from "#contract/spectators.ts";
  import { stored } from "#web/platform/stored.svelte.ts";
  import Nights from "../lists/Nights.svelte";
  import Blank from "../parts/Blank.svelte";
  import Chooser from "../parts/Chooser.svelte";
  import Place from "../parts/Place.svelte";
  import Waiting from "../parts/Waiting.svelte";
  import { api } from "../venue/connection.svelte.ts";
  import { standings } from "../venue/topics.ts";
  import { messages } from "../venue/messages.svelte.ts";
  import { words } from "../words/index.ts";
  import { language } from "../words/language.svelte.ts";

  const choice = stored<string | null>("play.league", null);
  const items = $derived(standings.current?.items ?? []);
  const league = $derived(items.find(({ id }) => id === choice.current) ?? items[0]);
  // A row closes when the table changes, since another player may then stand there.
  let tapped = $state.raw<{ of: unknown; index: number }>();
  const opened = $derived(tapped?.of === league ? tapped?.index : undefined);
  let working = $state.raw<PublicWorking>();
  $effect(() => {
    let isWanted = true;
    working = undefined;
    if (league && opened !== undefined) {
      api
        .call("GET /seasons/{id}/public/standings/{line}", { id: league.seasonId, line: String(opened + 1) })
        .then(
          (answer) => isWanted && (working = answer),
          () => isWanted && (tapped = undefined),
        );
    }
    return () => (isWanted = false);
  });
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
  <ol class="panel" aria-label={words.current.league}>
    {#each league.rows as row, index (index)}
      <li>
        <button
          type="button"
          aria-expanded={opened === index}
          onclick={() => (tapped = opened === index ? undefined : { of: league, index })}
        >
          <Place place={row.rank} />
          <span class="grow">
            <span class={["name", { muted: row.name === null }]}>
              {row.name ?? messages.current.anonymous}
            </span>
            <span class="muted note">
              {words.current.played(row.played)}{row.played < league.minNights
                ? ` · ${words.current.toQualify(league.minNights)}`
                : ""}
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
            </span>
          </span>
          <span class="points">
            <span class="amount">{points.format(row.points)}</span>
            <span class="muted note">{words.current.points}</span>
          </span>
        </button>
        {#if opened === index && working}<Nights {working} />{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--s3);
    width: 100%;
    min-height: 52px;
    padding: var(--s2) 14px;
  }
  .note {
    display: block;
  }
  strong {
    margin-left: 6px;
  }
  .points {
    flex: none;
    text-align: right;
  }
</style>
