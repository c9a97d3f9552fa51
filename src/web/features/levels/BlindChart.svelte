<script lang="ts">
  import type { LevelView } from "#contract/tournaments.ts";
  import { formatNumber, formatSpan } from "#web/platform/index.ts";
  import { sizeOf } from "./suggest.ts";

  let { levels, currentPosition }: { levels: readonly LevelView[]; currentPosition?: number } = $props();
  const [HEIGHT, TOP, LEFT, FOOT] = [132, 8, 40, 20];
  const BASE = HEIGHT - FOOT;
  let width = $state(320);

  const chart = $derived.by(() => {
    let total = 0;
    const spans = levels.map((level) => ({
      from: total,
      to: (total += level.durationSeconds),
      size: level.levelType === "round" ? sizeOf(level) : 0,
      isBreak: level.levelType === "break",
    }));
    const rounds = spans.filter(({ size }) => size > 0);
    if (rounds.length === 0) return undefined;
    const sizes = rounds.map(({ size }) => size);
    const [low, high] = [Math.log10(Math.min(...sizes)) - 0.25, Math.log10(Math.max(...sizes)) + 0.1];
    const x = (seconds: number): number => LEFT + (seconds / total) * (width - LEFT - 2);
    const y = (size: number): number => BASE - ((Math.log10(size) - low) / (high - low)) * (BASE - TOP);

    const line = rounds
      .map(
        ({ from, to, size }, index) => `${index === 0 ? `M${x(from)} ` : `H${x(from)}V`}${y(size)}H${x(to)}`,
      )
      .join("");
    const band = ({ from, to }: { from: number; to: number }): string =>
      `M${x(from)} ${TOP}H${x(to)}V${BASE}H${x(from)}Z`;
    const powers = Array.from({ length: 13 }, (_, power) => power).filter(
      (power) => power >= low && power <= high,
    );
    const marks =
      powers.length > 0
        ? powers.filter((_, index) => index % Math.ceil(powers.length / 5) === 0).map((power) => 10 ** power)
        : sizes.slice(0, 1);
    const every =
      [900, 1800, 3600, 7200, 14_400, 28_800].find((step) => total / step < width / 70) ??
      Math.ceil(total / (width / 70) / 86_400) * 86_400;
    const current = spans[currentPosition ?? -1];
    return {
      line,
      area: `${line}V${BASE}H${x(rounds[0]?.from ?? 0)}Z`,
      breaks: spans
        .filter(({ isBreak }) => isBreak)
        .map(band)
        .join(""),
      current: current && band(current),
      sizes: marks.map((size) => ({ y: y(size), text: formatNumber(size, { notation: "compact" }) })),
      times: Array.from({ length: Math.floor(total / every) }, (_, index) => (index + 1) * every)
        .map((seconds) => ({
          x: x(seconds),
          text: formatSpan(seconds * 1000).replace(/ h (\d+) min/, ":$1"),
        }))
        .filter((time) => time.x < width - 20),
      label: `The big blind goes from ${formatNumber(sizes[0] ?? 0)} to ${formatNumber(sizes.at(-1) ?? 0)} in ${formatSpan(total * 1000)}`,
    };
  });
</script>

<div bind:clientWidth={width}>
  {#if chart}
    <svg width="100%" height={HEIGHT} role="img" aria-label={chart.label}>
      {#each chart.sizes as { y, text } (y)}
        <line x1={LEFT} x2="100%" y1={y} y2={y} />
        <text x={LEFT - 6} y={y + 4} text-anchor="end">{text}</text>
      {/each}
      {#each chart.times as { x, text } (x)}<text {x} y={HEIGHT - 4} text-anchor="middle">{text}</text>{/each}
      <path class="area" d={chart.area} />
      <path class="breaks" d={chart.breaks} />
      <path class="current" d={chart.current} />
      <path class="blinds" d={chart.line} />
    </svg>
  {/if}
</div>

<style>
  div {
    min-width: 0;
  }
  svg {
    display: block;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  .area {
    fill: var(--accent);
    opacity: 0.1;
  }
  .breaks {
    fill: var(--break);
    opacity: 0.25;
  }
  .current {
    fill: var(--accent);
    opacity: 0.3;
  }
  .blinds {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>
