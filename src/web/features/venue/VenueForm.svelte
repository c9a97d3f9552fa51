<script lang="ts">
  import { currencyOf, moneyFormatter } from "#domain/money/currency.ts";
  import { api, live, venue } from "#web/platform/index.ts";
  import { Form, NumberField, SelectField, Switch, TextField, toast } from "#web/ui/index.ts";
  import { currencyOptions, guessVenue, localeOptions, timeZoneOptions } from "./choices.ts";

  const { name, currency, timeZone, locale, isSetUp } = venue.current;
  const draft = $state(
    isSetUp ? { name, currency: currency.code, timeZone, locale } : { name: "", ...guessVenue() },
  );
  const chosen = $derived(currencyOf(draft.currency));
  let cashUnit = $derived(
    chosen.exponent === venue.current.currency.exponent ? venue.current.cashUnit : 10 ** chosen.exponent,
  );

  let countsBlind = $state(venue.current.countsBlind);

  const example = $derived.by(() => {
    const time = new Intl.DateTimeFormat(draft.locale, {
      timeStyle: "short",
      timeZone: draft.timeZone,
    }).format(live.wallNowMs());
    return `Money reads ${moneyFormatter(chosen, draft.locale)(125_050)}, and the time is ${time}.`;
  });

  async function save(): Promise<void> {
    await api.call("PATCH /venue", { body: { ...draft, cashUnit, countsBlind } });
    if (isSetUp) toast.success("Saved");
  }
</script>

<Form onsubmit={save} submitLabel={isSetUp ? "Save" : "Continue"}>
  <TextField label="Venue name" name="name" placeholder="As players know it" bind:value={draft.name} />
  <SelectField
    label="Currency"
    name="currency"
    hint={isSetUp && draft.currency !== currency.code
      ? "Tournaments already made keep their currency. Check the prices in your templates."
      : undefined}
    options={currencyOptions(currency.code)}
    bind:value={draft.currency}
  />
  <SelectField
    label="Time zone"
    name="timeZone"
    options={timeZoneOptions(draft.timeZone)}
    bind:value={draft.timeZone}
  />
  <SelectField
    label="Numbers and times"
    name="locale"
    hint={example}
    options={localeOptions(locale)}
    bind:value={draft.locale}
  />
  {#if isSetUp}
    <NumberField
      label="Round prizes to"
      name="cashUnit"
      hint="The smallest note or coin that you pay out."
      currency={chosen}
      bind:value={cashUnit}
    />
    <Switch
      label="Cashiers count blind"
      hint="They are shown what a drawer should hold only once they have counted it."
      bind:checked={countsBlind}
    />
  {/if}
</Form>
