<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { sumOf } from "#domain/lists.ts";
  import { WHOLE_BASIS_POINTS } from "#domain/money/money.ts";
  import { ordinal } from "#domain/words.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Badge, Button, Fault, NumberField } from "#web/ui/index.ts";

  interface Props {
    shares: number[];
    /** The path of the list, and of a share within one of its items. */
    name: string;
    field?: string;
    isReadonly?: boolean;
  }

  let { shares = $bindable(), name, field = "", isReadonly }: Props = $props();
  const gap = $derived(WHOLE_BASIS_POINTS - sumOf(shares, (share) => share));
  const percent = (basisPoints: number): string => `${formatNumber(basisPoints / 100)} %`;

  function addPlace(): void {
    const last = shares.at(-1) ?? WHOLE_BASIS_POINTS;
    shares = [...shares, gap > 0 ? Math.min(gap, last) : Math.max(1, Math.floor(last * 0.007) * 100)];
  }

  /** Keeps the proportions, in half percents where they allow it; first place takes the rest. */
  function scaleToWhole(): void {
    const scaled = shares.map((share) => (share * WHOLE_BASIS_POINTS) / (WHOLE_BASIS_POINTS - gap));
    const step = Math.min(...scaled) >= 300 ? 50 : 1;
    const rest = scaled.slice(1).map((share) => Math.max(1, Math.floor(share / step) * step));
    shares = [WHOLE_BASIS_POINTS - sumOf(rest, (share) => share), ...rest];
  }
</script>

<div class="shares">
  {#each shares as share, index (index)}
    <NumberField
      label={ordinal(index + 1)}
      name="{name}.{index}{field}"
      decimals={2}
      unit="%"
      disabled={isReadonly}
      bind:value={
        () => share, (typed) => (shares = shares.map((each, place) => (place === index ? typed : each)))
      }
    />
  {/each}
</div>
{#if !isReadonly}
  <div class="row wrap">
    <Button
      icon={Minus}
      label="Pay one place fewer"
      disabled={shares.length < 2}
      onclick={() => (shares = shares.slice(0, -1))}
    />
    <Button icon={Plus} label="Pay one place more" onclick={addPlace} />
    <span class="grow">
      <Badge tone={gap === 0 ? "success" : "warning"}>
        {gap === 0 ? "100 %" : `${percent(Math.abs(gap))} ${gap > 0 ? "short" : "over"}`}
      </Badge>
    </span>
    {#if gap !== 0 && gap < WHOLE_BASIS_POINTS}<Button kind="ghost" tone="info" onclick={scaleToWhole}>
        Scale to 100 %
      </Button>{/if}
  </div>
{/if}
<Fault {name} />

<style>
  .shares {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(88px, 1fr));
    gap: var(--s2);
  }
</style>
