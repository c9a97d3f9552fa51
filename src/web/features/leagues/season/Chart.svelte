<script lang="ts">
  import type { SeasonView } from "#contract/leagues.ts";
  import { range } from "#domain/lists.ts";
  import { api, formatPoints } from "#web/platform/index.ts";
  import { Button, Card, Loaded, Segmented, sheets } from "#web/ui/index.ts";
  import { followLeagues } from "../follow.svelte.ts";
  import PickPlayerSheet from "../PickPlayerSheet.svelte";
  import { formatDay } from "../words.ts";
  import NoTable from "./NoTable.svelte";

  let { season }: { season: SeasonView } = $props();
  const [HEIGHT, TOP, FOOT, LEFT, RIGHT] = [320, 10, 28, 46, 10];
  const TONES = ["accent", "info", "warning", "break", "danger"];
  const id = $derived(season.id);
  let playerId = $state<string>();
  let pickedId = $state<string>();
  let of = $state<"totals" | "ranks">("totals");
  let width = $state(320);
  const chart = followLeagues(() => api.call("GET /seasons/{id}/chart", { id, query: { playerId } }));

  const { nights, lines } = $derived(chart.data ?? { nights: [], lines: [] });
  const values = $derived(lines.flatMap((line) => line[of]).filter((value) => value !== null));
  /** About four round figures that span the values. Rank 1 is at the top. */
  const marks = $derived.by(() => {
    const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
    const size = 10 ** Math.floor(Math.log10((high - low) / 4));
    const step = Math.max(1, size * ([1, 2, 5].find((each) => each * size * 5 >= high - low) ?? 10));
    const round = range(Math.floor(low / step), Math.ceil(high / step)).map((each) => each * step);
    return of === "ranks" ? [...new Set(round.map((each) => Math.max(1, each)))] : round.reverse();
  });
  const x = (index: number): number =>
    LEFT + (nights.length > 1 ? index / (nights.length - 1) : 0.5) * (width - LEFT - RIGHT);
  const y = (value: number): number =>
    TOP + ((value - (marks[0] ?? 0)) / ((marks.at(-1) ?? 0) - (marks[0] ?? 0) || 1)) * (HEIGHT - TOP - FOOT);
  const pointsOf = (series: (number | null)[]): [number, number][] =>
    series.flatMap((value, index) => (value === null ? [] : [[x(index), y(value)]]));
  /** Colours repeat after five, so the second five are dashed. */
  const styleOf = (index: number): string =>
    `stroke: var(--${TONES[index % TONES.length]}); stroke-dasharray: ${index < TONES.length ? "none" : "5 5"}`;
  const pick = (): void =>
    sheets.open(PickPlayerSheet, {
      title: "Add to the chart",
      onpick: (player) => (playerId = pickedId = player.id),
    });
</script>

<Card>
  <Loaded from={chart}>
    {#if lines.length === 0 || nights.length === 0}
      <NoTable {season} />
    {:else}
      <div class="row">
        <Segmented
          label="Chart of"
          options={[
            { value: "totals", label: "Points" },
            { value: "ranks", label: "Rank" },
          ]}
          bind:value={of}
        />
        <span class="grow"></span>
        <Button kind="ghost" onclick={pick}>Add a player</Button>
      </div>
      <div bind:clientWidth={width}>
        <svg
          width="100%"
          height={HEIGHT}
          role="img"
          aria-label="The leaders after each night. The grid has the same in figures."
        >
          {#each marks as mark (mark)}
            <line x1={LEFT} x2={width - RIGHT} y1={y(mark)} y2={y(mark)} />
            <text x={LEFT - 8} y={y(mark) + 4} text-anchor="end">{formatPoints(mark)}</text>
          {/each}
          {#each lines as line, index (line.playerId)}
            {const points = $derived(pointsOf(line[of]))}
            <g class={{ faded: pickedId && pickedId !== line.playerId }} style={styleOf(index)}>
              <polyline points={points.join(" ")} />
              <circle cx={points.at(-1)?.[0]} cy={points.at(-1)?.[1]} r={points.length > 0 ? 3.5 : 0} />
            </g>
          {/each}
          <text x={LEFT} y={HEIGHT - 4}>{formatDay(nights[0]?.date ?? "")}</text>
          <text x={width - RIGHT} y={HEIGHT - 4} text-anchor="end">
            {formatDay(nights.at(-1)?.date ?? "")}
          </text>
        </svg>
      </div>
      <div class="legend">
        {#each lines as line, index (line.playerId)}
          <button
            type="button"
            class="row"
            aria-pressed={pickedId === line.playerId}
            onclick={() => (pickedId = pickedId === line.playerId ? undefined : line.playerId)}
          >
            <svg width="22" height="4" aria-hidden="true">
              <polyline points="1,2 21,2" style={styleOf(index)} />
            </svg>
            <span class="grow truncate">{line.name}</span>
            <span class="muted tabular">{formatPoints(line.totals.at(-1) ?? 0)}</span>
          </button>
        {/each}
      </div>
    {/if}
  </Loaded>
</Card>

<style>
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
  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  circle {
    fill: var(--panel);
    stroke-dasharray: none;
    stroke-width: 2.5;
  }
  .faded {
    opacity: 0.18;
  }
  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 0 var(--s3);
  }
  .legend button {
    min-height: var(--touch);
    padding: 0 var(--s2);
    border-radius: var(--radius);
  }
  [aria-pressed="true"] {
    background: var(--raised);
  }
</style>
