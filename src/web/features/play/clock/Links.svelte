<script lang="ts">
  import Coins from "@lucide/svelte/icons/coins";
  import Network from "@lucide/svelte/icons/network";
  import Search from "@lucide/svelte/icons/search";
  import { isBetweenDays, isUnseated } from "#client/progress/stage.ts";
  import type { Scene } from "../parts/scene.ts";
  import { words } from "../words/index.ts";

  let { scene }: { scene: Scene } = $props();

  const { tournament, messages } = $derived(scene);
  const { kind, rounds, days } = $derived(tournament.format);
  const isOver = $derived(tournament.phase === "completed");
</script>

{#if rounds?.current}
  <a class="action" href="/play/seats?by=round">
    <Network size={18} />{kind === "headsUp" ? messages.format.bracket : messages.format.tables}
  </a>
{/if}
{#if days?.through && !isOver}
  <a class={["action", { primary: isBetweenDays(tournament) }]} href="/play/rankings">
    <Coins size={18} />{messages.format.chipCounts}
  </a>
{/if}
{#if !isOver && !tournament.isCountsOnly && !isUnseated(tournament)}
  <a class="action" href="/play/seats"><Search size={18} />{words.current.findSeat}</a>
{/if}
