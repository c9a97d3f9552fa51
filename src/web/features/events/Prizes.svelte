<script lang="ts">
  import { joined } from "#client/messages/joined.ts";
  import type { EventDetail } from "#contract/lobby.ts";
  import { formatsOf, messages as shared } from "#web/features/play/index.ts";
  import Line from "./Line.svelte";
  import { words } from "./words/index.ts";

  let { event }: { event: EventDetail } = $props();
  const { forPlayers, prizePool, placesPaid, amounts, extras } = $derived(event.prizes);
  const messages = $derived(shared.current);
  const { money } = $derived(formatsOf({ currency: event.currency }));
  const extrasAt = (place: number): string =>
    joined(...extras.filter((extra) => extra.place === place).map(({ label }) => label));
</script>

{#if prizePool > 0 || extras.length > 0}
  <h2 class="eyebrow">{messages.lists.prizes}</h2>
  <ul class="panel lines" aria-label={messages.lists.prizes}>
    {#if event.guarantee > 0}<Line label={messages.guaranteed} value={money(event.guarantee)} />{/if}
    {#if prizePool > 0}
      <Line
        label={messages.prizePool}
        detail={joined(
          forPlayers !== null && words.current.withPlayers(forPlayers),
          placesPaid > 0 && messages.placesPaid(placesPaid),
        )}
        value={money(prizePool)}
      />
    {/if}
    {#each amounts as amount, index (index)}
      <Line label={messages.ordinal(index + 1)} detail={extrasAt(index + 1)} value={money(amount)} />
    {/each}
    {#each extras.filter(({ place }) => place > amounts.length) as { place, label }, index (index)}
      <Line label={messages.extraPrize(place, label)} value="" />
    {/each}
  </ul>
{/if}
