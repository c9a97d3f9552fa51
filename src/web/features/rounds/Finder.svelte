<script lang="ts">
  import type { MatchView } from "#contract/formats.ts";
  import { recordWinner } from "#web/features/busts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card, Empty, ListRow } from "#web/ui/index.ts";
  import { canNameWinner } from "./actions.ts";
  import { contenders, findPlayers, whereabouts, type Found } from "./matches.ts";
  import { roundName, type Round } from "./words.ts";

  interface Props {
    tournament: OpenTournament;
    rounds: Round[];
    matches: MatchView[];
    text: string;
    onshow: (found: Found) => unknown;
  }

  let { tournament, rounds, matches, text, onshow }: Props = $props();
  const MOST_SHOWN = 12;
  const all = $derived(findPlayers(matches, text));
</script>

<Card isFlush>
  {#each all.slice(0, MOST_SHOWN) as found (found.player.entryId)}
    {const { player, match } = $derived(found)}
    {const round = $derived(rounds[match.round - 1])}
    {const left = $derived(contenders(match, "in"))}
    <div class="row line">
      <div class="grow">
        <ListRow
          title={player.name}
          detail={round && whereabouts(found, roundName(round))}
          onclick={() => onshow(found)}
        />
      </div>
      {#if player.state === "in" && left.length === 2 && canNameWinner(tournament, match)}
        <span class="won">
          <Button
            tone="success"
            label="{player.name} won"
            onclick={() => recordWinner(tournament, player, left)}
          >
            Won
          </Button>
        </span>
      {/if}
    </div>
  {:else}
    <Empty title="Nobody in the draw matches “{text}”" />
  {/each}
  {#if all.length > MOST_SHOWN}<p class="muted small line more">More match. Type on to find them.</p>{/if}
</Card>

<style>
  .line + .line {
    border-top: 1px solid var(--line);
  }
  .won {
    flex: none;
    padding-right: var(--s3);
  }
  .more {
    padding: var(--s3) var(--s4);
  }
</style>
