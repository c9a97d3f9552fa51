<script lang="ts">
  import { joined } from "#client/messages/joined.ts";
  import type { EventDetail } from "#contract/lobby.ts";
  import { formatsOf, messages as shared } from "#web/features/play/index.ts";
  import Line from "./Line.svelte";
  import { words } from "./words/index.ts";

  let { event }: { event: EventDetail } = $props();
  const { buyIn, fee, bounty, reentries, lateRegistration: late } = $derived(event);
  const [say, messages] = $derived([words.current, shared.current]);
  const { money, number } = $derived(formatsOf({ currency: event.currency }));
  const price = (amount: number): string => (amount > 0 ? money(amount) : messages.freeroll);
  const limit = (max: number | null): string => (max === null ? say.unlimited : say.upTo(max));
  const topUps = $derived([
    { label: say.rebuy, offer: event.rebuy },
    { label: say.addOn, offer: event.addOn },
  ]);
</script>

<ul class="panel lines" aria-label={messages.buyIn}>
  <Line
    label={messages.buyIn}
    detail={joined(
      fee + bounty > 0 && say.toPool(money(buyIn.amount - fee - bounty)),
      bounty > 0 && messages.bounty(money(bounty)),
      fee > 0 && say.fee(money(fee)),
    )}
    value={price(buyIn.amount)}
  />
  <Line label={messages.startingStack} value={number(buyIn.chips)} />
  {#each topUps as { label, offer } (label)}
    {#if offer}
      <Line
        {label}
        detail={joined(messages.chips(number(offer.chips)), limit(offer.max))}
        value={money(offer.amount)}
      />
    {/if}
  {/each}
  {#if reentries !== 0}<Line label={say.reentry} value={limit(reentries)} />{/if}
  {#if late.untilLevel !== null || late.untilMinutes !== null}
    <Line
      label={say.entriesClose}
      detail={late.untilLevel && late.untilMinutes ? say.orAfterMinutes(late.untilMinutes) : ""}
      value={late.untilLevel === 0 || late.untilMinutes === 0
        ? say.atStart
        : late.untilLevel === null
          ? say.afterMinutes(late.untilMinutes ?? 0)
          : say.afterLevel(late.untilLevel)}
    />
  {/if}
</ul>
