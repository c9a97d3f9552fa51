<script lang="ts">
  import Coffee from "@lucide/svelte/icons/coffee";
  import { joined } from "#client/messages/joined.ts";
  import { stakesOf } from "#client/stakes.ts";
  import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
  import type { Scene } from "../parts/scene.ts";
  import { words } from "../words/index.ts";

  let { scene }: { scene: Scene } = $props();

  const { tournament, schedule, moment, wallMs, formats, messages } = $derived(scene);

  const rows = $derived.by(() => {
    let [number, endsMs] = [0, 0];
    return schedule.levels.map((level) => {
      const isBreak = level.levelType === "break";
      const { label, main, detail } = stakesOf(level, formats.number, messages);
      const chip = level.chipUpDenominationValue;
      const startsMs = endsMs;
      endsMs += level.durationSeconds * 1000;
      return {
        number: isBreak ? null : ++number,
        startsMs,
        main: isBreak ? messages.break : main,
        detail: joined(
          !isBreak && joined(level.gameType, label !== messages.blinds && label, detail),
          chip !== null && messages.colorUp(formats.short(chip)),
        ),
        length: messages.levelLength(formats.number(Math.round(level.durationSeconds / 6) / 10)),
      };
    });
  });

  const isPlaying = $derived(!["registration", "completed", "cancelled"].includes(tournament.phase));
  const lastRound = $derived(rows.findLastIndex(({ number }) => number !== null));
  const position = $derived(moment.clock.position < rows.length ? moment.clock.position : lastRound);
  const current = $derived(isPlaying ? position : -1);
  /** Added to a coming row's `startsMs`, it gives the time until that row. */
  const shiftMs = $derived(
    moment.clock.extraBreakMs + moment.clock.remainingMs - (rows[position + 1]?.startsMs ?? 0),
  );
  // To the minute, so that a second passing redraws no row. A clock that stands still promises no times.
  const originMs = $derived(
    moment.clock.state === "running" ? Math.round((wallMs + shiftMs) / 60_000) * 60_000 : null,
  );
  const closesBefore = $derived.by(() => {
    const inMs = moment.entriesCloseInMs;
    return inMs === null ? -1 : rows.findIndex(({ startsMs }) => Math.abs(startsMs + shiftMs - inMs) < 1000);
  });

  function showCurrent(list: HTMLElement): () => void {
    // After the router has scrolled to the top.
    const frame = requestAnimationFrame(() =>
      list.querySelector("[aria-current]")?.scrollIntoView({ block: "center" }),
    );
    return () => cancelAnimationFrame(frame);
  }
</script>

<ol class="panel lines" aria-label={words.current.levels} {@attach showCurrent}>
  {#each rows as row, index (index)}
    {#if index === closesBefore}<li class="closes">{words.current.entriesCloseHere}</li>{/if}
    <li
      class={{ muted: index < current }}
      data-tone={row.number === null ? "break" : "success"}
      aria-current={index === current ? "step" : undefined}
    >
      <span class="number muted tabular">
        {#if row.number === null}<Coffee size={18} />{:else}{row.number}{/if}
      </span>
      <div class="grow tabular">
        <p class={["main", { toned: row.number === null && index >= current, long: row.main.length > 17 }]}>
          {row.main}
        </p>
        <p class="muted note">{row.detail}</p>
      </div>
      <div class="when tabular">
        {#if index === current}
          <p class="amount toned">{formatCountdown(moment.clock.remainingMs)}</p>
          <p class="note">
            {moment.clock.state === "paused" && !tournament.handForHand ? messages.paused : words.current.now}
          </p>
        {:else}
          <p class="small">{row.length}</p>
          {#if originMs !== null && index > current}
            <p class="muted note">{formats.time(originMs + row.startsMs)}</p>
          {/if}
        {/if}
      </div>
    </li>
  {/each}
</ol>
<p class="muted small footnote">{words.current.lastLevelRepeats}</p>

{#if schedule.denominations.length > 0}
  <h2 class="eyebrow">{words.current.chipValues}</h2>
  <ul class="panel padded row wrap chips">
    {#each schedule.denominations as { value, colorHex }, index (index)}
      <li class="small amount"><span style:background={colorHex}></span>{formats.short(value)}</li>
    {/each}
  </ul>
{/if}

<style>
  [aria-current] {
    background: var(--tint);
    box-shadow: inset 4px 0 var(--tone);
  }
  .number {
    display: grid;
    flex: none;
    min-width: 22px;
    font-size: var(--text-s);
    font-weight: 600;
    place-items: center;
  }
  [aria-current] .muted {
    color: var(--text);
  }
  .main {
    font-weight: 600;
  }
  .muted .main {
    font-weight: 400;
  }
  .long {
    font-size: var(--text-s);
    letter-spacing: -0.03em;
  }
  .when {
    flex: none;
    max-width: 30%;
    text-align: right;
  }
  ol.lines > li.closes {
    justify-content: center;
    min-height: 0;
    padding: var(--s1);
    background: var(--well);
    color: var(--warning);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .chips {
    justify-content: center;
    gap: var(--s3) var(--s4);
    text-align: center;
  }
  .chips span {
    display: block;
    width: 36px;
    height: 36px;
    margin: 0 auto var(--s1);
    border-radius: 50%;
    outline: 4px dashed rgb(255 255 255 / 75%);
    outline-offset: -5px;
    box-shadow: 0 0 0 1px var(--line-strong);
  }
</style>
