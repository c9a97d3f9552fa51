<script lang="ts">
  import type { Currency } from "#domain/money/currency.ts";
  import { FORMAT_KINDS, formatNames } from "#domain/tournament/formats/settings.ts";
  import { NumberField, SelectField } from "#web/ui/index.ts";
  import type { BlockProps, FormatLocks, FormatValue } from "../values.ts";
  import FlightFields from "./FlightFields.svelte";
  import { changeKind, formatHints } from "./kinds.ts";
  import SatelliteFields from "./SatelliteFields.svelte";

  interface Props extends BlockProps {
    value: FormatValue;
    currency: Currency;
    locks?: FormatLocks;
    /** The tournament being edited, which cannot be its own target. */
    ownId?: string;
  }

  let { value = $bindable(), currency, prefix = "", isReadonly, locks = {}, ownId }: Props = $props();
  const { kind } = $derived(value.format);
</script>

<SelectField
  label="Format"
  name="{prefix}format.kind"
  hint={[formatHints[kind], locks.kind].filter(Boolean).join(" ")}
  disabled={isReadonly || Boolean(locks.kind)}
  options={FORMAT_KINDS.map((each) => ({ value: each, label: formatNames[each] }))}
  bind:value={() => kind, (chosen) => chosen !== kind && changeKind(value, chosen)}
/>
{#if kind === "sitAndGo"}
  <NumberField
    label="Players to fill it"
    name="{prefix}maxPlayers"
    hint={locks.size}
    disabled={isReadonly || Boolean(locks.size)}
    bind:value={value.maxPlayers}
  />
{:else if kind === "shootout"}
  <NumberField
    label="Tables in round 1"
    name="{prefix}format.shootout.tables"
    hint={locks.tables ?? "Each sends one player on. A small field plays on fewer, and a large one on more."}
    whenEmpty="As few as seat everyone"
    disabled={isReadonly || Boolean(locks.tables)}
    bind:value={value.format.shootout.tables}
  />
{:else if kind === "satellite"}
  <SatelliteFields
    bind:value={value.format.satellite}
    prefix="{prefix}format.satellite."
    {currency}
    {isReadonly}
    {ownId}
  />
{:else if kind === "multiFlight"}
  <FlightFields
    bind:value={value.format.flights}
    prefix="{prefix}format.flights."
    {currency}
    {isReadonly}
    {locks}
  />
{/if}
