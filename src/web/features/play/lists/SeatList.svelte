<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import { isUnseated } from "#client/progress/stage.ts";
  import type { PublicSeat } from "#contract/spectators.ts";
  import Blank from "../parts/Blank.svelte";
  import NameBox, { typed } from "../parts/NameBox.svelte";
  import type { Scene } from "../parts/scene.ts";
  import Waiting from "../parts/Waiting.svelte";
  import { api } from "../venue/connection.svelte.ts";
  import { followed } from "../venue/followed.svelte.ts";
  import { words } from "../words/index.ts";
  import Lines from "./Lines.svelte";
  import { paged } from "./paged.svelte.ts";

  let { scene }: { scene: Scene } = $props();

  const TYPING_PAUSE_MS = 150;

  let q = $state(typed.current.trim());
  $effect(() => {
    const next = typed.current.trim();
    const timer = setTimeout(() => (q = next), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  const seats = paged(
    (query) =>
      api.call("GET /tournaments/{id}/public/seats", { id: scene.tournament.id, query: { ...query, q } }),
    { search: () => q },
  );

  function movedFrom({ tableName, seat }: PublicSeat): string | undefined {
    const move = followed.players?.moves.find(
      (each) => each.toTableName === tableName && each.toSeat === seat,
    );
    return move && words.current.movingFrom(`${move.fromTableName}, ${words.current.seat(move.fromSeat)}`);
  }
</script>

{#snippet line(player: PublicSeat)}
  <div class={["player row", { found: q !== "" && seats.total === 1 }]}>
    <div class="who">
      <p class="name">{player.name ?? scene.messages.anonymous}</p>
      {#if player.count && scene.tournament.format.days}<p class="note muted tabular">
          {scene.messages.chips(scene.formats.number(player.count.stack))}
        </p>{/if}
      <p class="note toned" data-tone="warning">{movedFrom(player)}</p>
    </div>
    <p class="where">
      <strong>{player.tableName}</strong>
      <span class="tabular">{words.current.seat(player.seat)}</span>
    </p>
  </div>
{/snippet}

{#if scene.tournament.isCountsOnly}
  <Blank icon={Armchair} title={words.current.noNames} />
{:else if isUnseated(scene.tournament) && scene.tournament.phase !== "cancelled"}
  <Blank icon={Armchair} title={words.current.noSeats} detail={scene.messages.format.drawToCome} />
{:else}
  <NameBox label={words.current.findSeat} />
  {#if !seats.items}
    <Waiting />
  {:else if seats.total === 0}
    <Blank
      icon={Armchair}
      title={q ? words.current.noMatch : words.current.noSeats}
      detail={scene.tournament.remaining > 0 ? words.current.noMatchHelp : undefined}
    />
  {:else}
    <Lines list={seats} title={words.current.seats} {line} />
  {/if}
{/if}

<style>
  .player {
    flex: 1;
    gap: var(--s3);
  }
  .who {
    flex: 1;
    min-width: 0;
  }
  .where {
    max-width: 50%;
    line-height: 1.3;
    text-align: right;
  }
  .where span {
    display: block;
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 600;
  }
  .found {
    flex-direction: column;
    padding: var(--s4) 0;
    font-size: var(--text-l);
    text-align: center;
  }
  .found .where,
  .found .where span {
    max-width: none;
    font-size: 2.25rem;
    line-height: 1.15;
    letter-spacing: -0.02em;
    text-align: center;
  }
</style>
