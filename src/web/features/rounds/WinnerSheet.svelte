<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import UserX from "@lucide/svelte/icons/user-x";
  import type { MatchView } from "#contract/formats.ts";
  import { recordWinner } from "#web/features/busts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, ListRow, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { contenders } from "./matches.ts";

  interface Props {
    tournament: OpenTournament;
    match: MatchView;
    onbust: () => void;
  }

  let { tournament, match, onbust }: Props = $props();
  const close = useCloseSheet();
  const left = $derived(contenders(match, "in").toSorted((a, b) => (a.seat ?? 0) - (b.seat ?? 0)));

  function bustOne(): void {
    onbust();
    close();
  }
</script>

{#snippet footer()}
  <Button isWide icon={UserX} tone="danger" onclick={bustOne}>Bust one player</Button>
{/snippet}

<Sheet title="Who won at {match.tableName}?" isFlush footer={left.length > 2 ? footer : undefined}>
  {#if left.length > 2}<p class="muted small">The others go out together, with no knockouts counted.</p>{/if}
  <div>
    {#each left as player (player.entryId)}
      <ListRow
        icon={Trophy}
        title={player.name}
        detail="Seat {player.seat}"
        onclick={() => recordWinner(tournament, player, left).then(close)}
      />
    {/each}
  </div>
</Sheet>

<style>
  p {
    padding: var(--s2) var(--s4);
    background: var(--chrome);
  }
</style>
