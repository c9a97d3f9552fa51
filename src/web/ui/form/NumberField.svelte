<script lang="ts" generics="Value extends number | null">
  import type { Currency } from "#domain/money/currency.ts";
  import { readAmount, writeAmount } from "#domain/money/typed-amount.ts";
  import { currencySymbol, formatNumber } from "#web/platform/format.ts";
  import { venue } from "#web/platform/venue.svelte.ts";
  import Field, { type FieldProps } from "./Field.svelte";

  interface Props extends FieldProps {
    /** Always whole: minor units with `currency`, hundredths with two `decimals`. */
    value: Value;
    currency?: Currency;
    decimals?: number;
    /** Such as "%" or "min". */
    unit?: string;
    /** What an empty field means, such as "No limit". With it, empty reads as null. */
    whenEmpty?: string;
    /** Also reads "25k" and "1.2m". */
    isChips?: boolean;
    isFirst?: boolean;
    /** The screen has keys for it, so a phone's stay down, and the figure is shown in thousands. */
    hasOwnKeypad?: boolean;
    disabled?: boolean;
  }

  let {
    value = $bindable(),
    currency,
    decimals = 0,
    unit,
    whenEmpty,
    isChips,
    isFirst,
    hasOwnKeypad,
    disabled,
    ...field
  }: Props = $props();
  const exponent = $derived(currency?.exponent ?? decimals);
  const suffix = $derived(currency ? currencySymbol(currency) : unit);

  /** What is being typed, and the value that went with it: a value set from outside replaces the text. */
  let typed = $state.raw<{ text: string; value: Value; fault?: string }>();
  const own = $derived(typed?.value === value ? typed : undefined);

  const written = (amount: number): string =>
    hasOwnKeypad ? formatNumber(amount) : writeAmount(amount, exponent, venue.current.locale);

  function read(text: string): void {
    const [, digits, scale] = (isChips ? /^(.*\d)\s*([km])\s*$/i.exec(text) : null) ?? [];
    const zeros = scale?.toLowerCase() === "k" ? 3 : 6;
    const amount =
      text.trim() === "" && whenEmpty !== undefined
        ? { value: null }
        : readAmount(digits ?? text, digits ? zeros : exponent, venue.current.locale);
    if ("value" in amount) value = amount.value as Value;
    typed = { text, value, fault: "fault" in amount ? amount.fault : undefined };
  }
</script>

<Field {...field} unreadable={own?.fault}>
  {#snippet children(control)}
    <div class="holder">
      <input
        {...control}
        {disabled}
        inputmode={hasOwnKeypad ? "none" : exponent > 0 ? "decimal" : "numeric"}
        autocomplete="off"
        placeholder={whenEmpty}
        data-autofocus={isFirst || undefined}
        style:padding-right={suffix && `calc(${suffix.length}ch + 20px)`}
        onfocus={(event) => event.currentTarget.select()}
        bind:value={() => own?.text ?? (value === null ? "" : written(value)), read}
      />
      {#if suffix}<span class="muted small" aria-hidden="true">{suffix}</span>{/if}
    </div>
  {/snippet}
</Field>

<style>
  .holder {
    position: relative;
    display: flex;
    align-items: center;
  }
  span {
    position: absolute;
    right: var(--s3);
    pointer-events: none;
  }
</style>
