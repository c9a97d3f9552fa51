<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Network from "@lucide/svelte/icons/network";
  import { joined } from "#client/messages/joined.ts";
  import { roundName } from "#client/progress/stage.ts";
  import type { PublicMatch } from "#contract/formats.ts";
  import { groupBy } from "#domain/lists.ts";
  import { fold } from "#domain/words.ts";
  import { paged } from "../lists/paged.svelte.ts";
  import Blank from "../parts/Blank.svelte";
  import NameBox, { typed } from "../parts/NameBox.svelte";
  import type { Scene } from "../parts/scene.ts";
  import Waiting from "../parts/Waiting.svelte";
  import { api } from "../venue/connection.svelte.ts";
  import Match from "./Match.svelte";

  /** One round of a heads-up or shootout, or every match of whoever is sought. */
  let { scene }: { scene: Scene } = $props();

  const { tournament, messages } = $derived(scene);
  // Whole, since a name is sought in every round.
  const list = paged(
    (query) => api.call("GET /tournaments/{id}/public/matches", { id: tournament.id, query }),
    { first: () => Infinity },
  );
  const rounds = $derived(groupBy(list.items ?? [], (match) => match.round));
  let chosen = $state<number>();
  const round = $derived(
    chosen !== undefined && rounds.has(chosen) ? chosen : (tournament.format.rounds?.current ?? 1),
  );

  const sought = $derived(fold(typed.current));
  const isSought = (name: string | null): boolean =>
    sought !== "" && name !== null && fold(name).includes(sought);
  const found = $derived(
    (list.items ?? [])
      .filter(({ players }) => players.some((player) => player && isSought(player.name)))
      .reverse(),
  );
  // In a heads-up, the winners of neighbouring matches meet.
  const size = $derived(tournament.format.kind === "headsUp" ? 2 : 1);
  const groups = $derived([
    ...groupBy(rounds.get(round) ?? [], ({ number }) => Math.ceil(number / size)).values(),
  ]);

  const placeOf = ({ players, tableName }: PublicMatch): string =>
    players.length === 1 ? messages.format.bye : (tableName ?? "");
</script>

<NameBox label={messages.format.findName} />
{#if !list.items}
  <Waiting />
{:else if sought}
  {#each found as match (`${match.round} ${match.number}`)}
    <Match {scene} {match} {isSought} title={joined(roundName(scene, match.round), placeOf(match))} />
  {:else}
    <Blank icon={Network} title={messages.format.notInDraw} />
  {/each}
{:else}
  <div class="picker row">
    <h2>{roundName(scene, round)}</h2>
    {#if rounds.size > 1}
      <ChevronDown size={18} />
      <select
        aria-label={messages.format.draw}
        value={round}
        onchange={({ currentTarget }) => (chosen = Number(currentTarget.value))}
      >
        {#each rounds.keys() as each (each)}<option value={each}>{roundName(scene, each)}</option>{/each}
      </select>
    {/if}
  </div>
  {#each groups as matches, index (index)}
    <div class={["stack group", { paired: matches.length === 2 }]}>
      {#each matches as match (match.number)}
        <div class="slot"><Match {scene} {match} {isSought} title={placeOf(match)} /></div>
      {/each}
    </div>
  {/each}
{/if}

<style>
  .picker {
    min-height: var(--touch);
    padding: 0 var(--s1);
  }
  .group {
    gap: var(--s2);
  }
  .paired {
    margin-bottom: var(--s2);
    padding-right: 16px;
  }
  .slot {
    position: relative;
  }
  .paired .slot::after {
    content: "";
    position: absolute;
    left: 100%;
    width: 12px;
    height: calc(50% + var(--s2) / 2);
    border: solid var(--muted);
  }
  .paired .slot:first-child::after {
    top: 50%;
    border-width: 2px 2px 0 0;
    border-radius: 0 8px 0 0;
  }
  .paired .slot:last-child::after {
    bottom: 50%;
    border-width: 0 2px 2px 0;
    border-radius: 0 0 8px;
  }
</style>
