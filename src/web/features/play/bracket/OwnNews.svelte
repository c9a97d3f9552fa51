<script lang="ts">
  import type { Snippet } from "svelte";
  import { ownNews } from "#client/progress/own.ts";
  import type { OwnStanding } from "#contract/portal.ts";
  import type { PublicTournament } from "#contract/tournaments.ts";
  import { paged } from "../lists/paged.svelte.ts";
  import { api } from "../venue/connection.svelte.ts";
  import { watch } from "../venue/watch.svelte.ts";
  import { messages } from "../venue/messages.svelte.ts";
  import { formatsOf } from "../words/language.svelte.ts";

  interface Props {
    standing: OwnStanding;
    tournament: PublicTournament | undefined;
    /** The seat or the place, shown when the format has nothing truer to say. */
    children: Snippet;
  }

  let { standing, tournament, children }: Props = $props();

  const id = $derived(standing.tournamentId);
  const rounds = $derived(tournament?.format.rounds);
  const round = $derived(rounds?.current ?? 0);
  const canWinTable = $derived(
    standing.status === "active" && round > 0 && round < (rounds?.items.length ?? 0),
  );
  const players = $derived(canWinTable ? watch("tournaments/{id}/players", { id }) : undefined);
  const matches = paged(
    (query) => api.call("GET /tournaments/{id}/public/matches", { id, query: { ...query, round } }),
    { search: () => String(round), first: () => Infinity, revisionOf: () => players?.current?.revision },
  );
  // They are still in, so the winner of their table can only be them.
  const isTableWon = $derived(
    canWinTable &&
      !!matches.items?.some(
        (match) =>
          match.round === round &&
          match.tableName === standing.seat?.tableName &&
          match.players.some((player) => player?.state === "won" && player.seat === standing.seat?.number),
      ),
  );
  const news = $derived(
    tournament &&
      ownNews(
        { tournament, messages: messages.current, formats: formatsOf(tournament) },
        standing,
        isTableWon,
      ),
  );
</script>

{#if news}
  <div data-tone="success">
    <p class="title toned">{news.title}</p>
    <p class="small">{news.detail}</p>
  </div>
{:else if tournament || standing.status !== "unseated"}
  {@render children()}
{/if}

<style>
  div {
    padding: var(--s4) var(--s3);
    border-radius: var(--radius-l);
    background: var(--tint);
    text-align: center;
  }
  .title {
    font-size: 1.75rem;
    font-weight: 750;
    line-height: 1.2;
    letter-spacing: -0.02em;
  }
</style>
