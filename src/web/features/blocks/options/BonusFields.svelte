<script lang="ts">
  import { formatNumber } from "#web/platform/index.ts";
  import { Disclosure, NumberField } from "#web/ui/index.ts";
  import type { OptionsValue } from "../values.ts";

  let { value = $bindable(), prefix }: { value: OptionsValue; prefix: string } = $props();

  const summary = $derived(
    [
      value.earlySignupBonusChips > 0 && `${formatNumber(value.earlySignupBonusChips)} early`,
      value.punctualityBonusChips > 0 && `${formatNumber(value.punctualityBonusChips)} on time`,
    ]
      .filter(Boolean)
      .join(", ") || "None",
  );
</script>

<Disclosure title="Bonus chips" {summary}>
  <NumberField
    label="For being on time"
    name="{prefix}punctualityBonusChips"
    hint="Everyone who is bought in when the clock starts."
    unit="chips"
    bind:value={value.punctualityBonusChips}
  />
  <NumberField
    label="For signing up early"
    name="{prefix}earlySignupBonusChips"
    hint="It ends at the start, or sooner by either limit."
    unit="chips"
    bind:value={value.earlySignupBonusChips}
  />
  <div class="columns" style:--column="120px">
    <NumberField
      label="Only the first"
      name="{prefix}earlySignupCutoff.firstPlayers"
      unit="players"
      whenEmpty="All"
      bind:value={value.earlySignupCutoff.firstPlayers}
    />
    <NumberField
      label="Before planned start"
      name="{prefix}earlySignupCutoff.minutesBeforeStart"
      unit="min"
      whenEmpty="Any"
      bind:value={value.earlySignupCutoff.minutesBeforeStart}
    />
  </div>
</Disclosure>
