<script lang="ts">
  import type { BankrollView } from "#contract/profiles.ts";
  import { formatDate } from "#web/platform/format.ts";
  import { netTone, signedMoney } from "./words.ts";

  interface Props extends Pick<BankrollView, "trend" | "currency"> {
    /** It reaches back to the first tournament, so it starts from nothing. */
    isWhole: boolean;
  }

  let { trend, currency, isWhole }: Props = $props();
  const [HEIGHT, EDGE, FOOT] = [150, 8, 26];
  let width = $state(320);

  const nets = $derived([...(isWhole ? [0] : []), ...trend.map(({ net }) => net)]);
  const [low, high] = $derived([Math.min(0, ...nets), Math.max(0, ...nets)]);
  const y = (net: number): number => EDGE + ((high - net) / (high - low || 1)) * (HEIGHT - EDGE - FOOT);
  // The top and the bottom are named, unless they would run into the zero.
  const marks = $derived(
    [0, ...[high, low].filter((net) => Math.abs(y(net) - y(0)) > 14)].map((net) => ({
      net,
      text: signedMoney(net, currency),
    })),
  );
  const left = $derived(12 + 7 * Math.max(...marks.map(({ text }) => text.length)));
  const x = (index: number): number => left + (index / (nets.length - 1)) * (width - left - EDGE);

  const line = $derived(nets.map((net, index) => `${index === 0 ? "M" : "L"}${x(index)} ${y(net)}`).join(""));
  const [from, to] = $derived([trend[0], trend.at(-1)].map((point) => formatDate(point?.at ?? 0)));
</script>

<div bind:clientWidth={width} data-tone={netTone(nets.at(-1) ?? 0)}>
  <svg
    width="100%"
    height={HEIGHT}
    role="img"
    aria-label="From {from} to {to}, the net ran between {signedMoney(low, currency)} and {signedMoney(
      high,
      currency,
    )}"
  >
    {#each marks as { net, text } (net)}
      <line class={{ zero: net === 0 }} x1={left} x2={width - EDGE} y1={y(net)} y2={y(net)} />
      <text x={left - 8} y={y(net) + 4} text-anchor="end">{text}</text>
    {/each}
    <path class="area" d="{line}V{y(0)}H{left}Z" />
    <path class="net" d={line} />
    {#each trend as { at, net }, index (index)}
      <circle cx={x(index + Number(isWhole))} cy={y(net)} r={trend.length > 30 ? 1.5 : 3}>
        <title>{formatDate(at)}: {signedMoney(net, currency)}</title>
      </circle>
    {/each}
    <text x={left} y={HEIGHT - 4}>{from}</text>
    <text x={width - EDGE} y={HEIGHT - 4} text-anchor="end">{to}</text>
  </svg>
</div>

<style>
  svg {
    display: block;
    color: var(--tone);
  }
  line {
    stroke: var(--line);
  }
  .zero {
    stroke: var(--line-strong);
    stroke-dasharray: 3 4;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  circle,
  .area {
    fill: currentColor;
  }
  .area {
    opacity: 0.1;
  }
  .net {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>
