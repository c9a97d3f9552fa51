<script lang="ts">
  import { joined } from "#client/messages/joined.ts";
  import type { LobbyItem } from "#contract/spectators.ts";
  import { live } from "../venue/connection.svelte.ts";
  import { followed } from "../venue/followed.svelte.ts";
  import { messages as shared } from "../words/index.ts";
  import { formatsOf } from "../words/language.svelte.ts";

  let { event }: { event: LobbyItem } = $props();

  const messages = $derived(shared.current);
  const formats = $derived(formatsOf(event));
  const hasBegun = $derived(event.phase !== "registration");
  const startMs = $derived(event.startsAt ? Date.parse(event.startsAt) : 0);
  const when = $derived.by(() => {
    if (hasBegun) return event.isOnBreak ? messages.break : messages.level(event.clock.level);
    return startMs > live.wallNowMs()
      ? joined(formats.date(startMs), formats.time(startMs))
      : messages.startingSoon;
  });
  const facts = $derived([
    [messages.buyIn, event.buyIn.amount > 0 ? formats.money(event.buyIn.amount) : messages.freeroll],
    hasBegun
      ? [messages.players, `${formats.number(event.remaining)} / ${formats.number(event.entries)}`]
      : [messages.startingStack, formats.number(event.buyIn.chips)],
    ...(event.prizePool > 0
      ? [
          [
            event.prizePool === event.guarantee ? messages.guaranteed : messages.prizePool,
            formats.money(event.prizePool),
          ],
        ]
      : []),
  ]);
</script>

<a class="panel padded" href="/play" onclick={() => followed.choose(event.id)}>
  <p class="small toned when" data-tone={hasBegun ? "success" : "info"}>{when}</p>
  <h3 class="name">{event.name}</h3>
  <p class="muted small">
    {joined(
      event.gameType,
      event.registration.isOpen
        ? hasBegun
          ? messages.entriesOpen
          : messages.registrationOpen
        : messages.entriesClosed,
      event.alternates > 0 && messages.alternates(event.alternates),
    )}
  </p>
  <dl>
    {#each facts as [label, value], index (index)}
      <div>
        <dt class="muted note">{label}</dt>
        <dd class="amount">{value}</dd>
      </div>
    {/each}
  </dl>
</a>

<style>
  .when {
    font-weight: 600;
  }
  h3 {
    font-size: var(--text-l);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2) var(--s5);
    margin-top: var(--s3);
  }
</style>
