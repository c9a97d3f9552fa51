<script lang="ts">
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button } from "#web/ui/index.ts";
  import type { HandForHand } from "./words.ts";

  /** No hand is this short, so a second tap so soon, here or by a colleague, is a slip. */
  const REST_MS = 1500;

  let {
    tournament,
    handForHand,
    isLarge,
  }: { tournament: OpenTournament; handForHand: HandForHand; isLarge?: boolean } = $props();
  const hand = $derived(handForHand.hand);
  let restedHand = $state(untrack(() => (hand > 1 ? hand : 0)));

  $effect(() => {
    const dealt = hand;
    const timer = setTimeout(() => (restedHand = dealt), REST_MS);
    return () => clearTimeout(timer);
  });
</script>

<Button
  kind="primary"
  tone={handForHand.tables.every(({ isDone }) => isDone) ? "success" : "info"}
  {isLarge}
  isWide={isLarge}
  disabled={restedHand !== hand || tournament.view.isOnBreak}
  onclick={() => api.call("POST /tournaments/{id}/hand-for-hand/next", { id: tournament.id, body: { hand } })}
>
  Next hand
</Button>
