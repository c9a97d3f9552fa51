<script lang="ts">
  import { joined } from "#client/messages/joined.ts";
  import { fieldOf, isBetweenStages } from "#client/progress/stage.ts";
  import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
  import Fit from "../parts/Fit.svelte";
  import type { Scene } from "../parts/scene.ts";

  let { scene }: { scene: Scene } = $props();

  const counts = $derived.by(() => {
    const { tournament, moment, formats, messages } = scene;
    const { remaining, averageStack, chipsInPlay, prizePool, guarantee, phase } = tournament;
    const entries = fieldOf(tournament);
    const { level, breakInMs } = moment;
    const isPlaying = phase !== "registration" && phase !== "completed" && !isBetweenStages(tournament);
    const depth =
      level.bigBlind > 0 &&
      !level.stud &&
      messages.bigBlinds(formats.number(Math.round(averageStack / level.bigBlind)));
    const all: ([label: string, value: string] | false)[] = [
      isPlaying
        ? [messages.players, `${formats.number(remaining)} / ${formats.number(entries)}`]
        : entries > 0 && [messages.entries, formats.number(entries)],
      isPlaying && averageStack > 0 && [joined(messages.average, depth), formats.number(averageStack)],
      prizePool > 0 && [
        prizePool === guarantee ? messages.guaranteed : messages.prizePool,
        formats.money(prizePool),
      ],
      isPlaying &&
        (breakInMs === null || tournament.format.nextStep === "bag"
          ? [messages.totalChips, formats.number(chipsInPlay)]
          : [messages.breakIn, formatCountdown(breakInMs)]),
    ];
    return all.filter((count) => count !== false);
  });
</script>

<dl>
  {#each counts as [label, value], index (index)}
    <div class="panel">
      <dt class="muted">{label}</dt>
      <dd><Fit text={value} size={22} /></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
  }
  div {
    display: flex;
    flex: 1 1 40%;
    flex-direction: column;
    justify-content: space-between;
    min-width: 0;
    padding: 10px 14px;
  }
  dt {
    font-size: 0.8125rem;
  }
</style>
