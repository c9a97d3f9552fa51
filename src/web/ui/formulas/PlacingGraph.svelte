<script lang="ts">
  import { ordinal } from "#domain/words.ts";
  import { formatPoints } from "#web/platform/format.ts";

  /** By place. Null where the formula fails. */
  let { points, isStale }: { points: (number | null)[]; isStale: boolean } = $props();
  const known = $derived(points.filter((each) => each !== null));
  const [low, high] = $derived([Math.min(0, ...known), Math.max(0, ...known)]);
  const y = (value: number): number => (100 * (high - value)) / (high - low || 1);
  const width = $derived(points.length > 80 ? 1 : 0.8);
  const bars = $derived(
    points.map((value, index) => `M${index} ${y(0)}V${y(value ?? 0)}h${width}V${y(0)}Z`).join(""),
  );
</script>

<figure class="stack" style:--gap="var(--s1)">
  <span class="muted small tabular">{formatPoints(high)}</span>
  <svg
    viewBox="0 0 {points.length - 1 + width} 100"
    preserveAspectRatio="none"
    role="img"
    aria-label="Points by place, from {formatPoints(points[0] ?? 0)} to {formatPoints(points.at(-1) ?? 0)}"
  >
    <path d={bars} fill={isStale ? "var(--line-strong)" : undefined} />
  </svg>
  <figcaption class="row muted small"><span class="grow">1st</span>{ordinal(points.length)}</figcaption>
</figure>

<style>
  svg {
    width: 100%;
    height: 130px;
    border-block: 1px solid var(--line);
    fill: var(--accent);
  }
</style>
