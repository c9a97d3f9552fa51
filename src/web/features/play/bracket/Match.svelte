<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { bestFirst } from "#client/progress/matches.ts";
  import type { PublicMatch } from "#contract/formats.ts";
  import type { Scene } from "../parts/scene.ts";
  import { words } from "../words/index.ts";

  interface Props {
    scene: Scene;
    match: PublicMatch;
    title: string;
    isSought: (name: string | null) => boolean;
  }

  let { scene, match, title, isSought }: Props = $props();

  const { messages } = $derived(scene);
  // A pair stays as the bracket has it. A table reads better with its winner on top.
  const players = $derived(match.players.length === 2 ? match.players : bestFirst(match));
</script>

<section class="panel">
  {#if title}<h3 class="eyebrow">{title}</h3>{/if}
  <ul>
    {#each players as player, index (index)}
      <li class={["row", player?.state, { sought: player && isSought(player.name) }]}>
        <span class={["grow name", { muted: !player || player.state === "out" }]}>
          {player ? (player.name ?? messages.anonymous) : messages.format.undecided}
        </span>
        {#if player?.state === "won"}
          <span class="mark toned" data-tone="success" role="img" aria-label={messages.winner(1)}>
            <Check size={20} />
          </span>
        {:else if player?.state === "out"}
          <span class="mark muted note">{messages.lists.out}</span>
        {:else if player?.seat}
          <span class="mark note tabular">{words.current.seat(player.seat)}</span>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    overflow: hidden;
    padding: 6px 0;
  }
  h3 {
    padding: 6px 14px 2px;
  }
  li {
    min-height: 36px;
    padding: 2px 14px;
  }
  .won {
    font-weight: 650;
  }
  .sought {
    box-shadow: inset 4px 0 var(--accent);
  }
  .mark {
    display: flex;
    flex: none;
  }
</style>
