<script lang="ts">
  import { range } from "#domain/lists.ts";
  import { listed } from "#domain/words.ts";
  import { Disclosure, NumberField, SelectField, Switch } from "#web/ui/index.ts";
  import type { OptionsValue } from "../values.ts";
  import RedrawPointsField from "./RedrawPointsField.svelte";

  interface Props {
    value: OptionsValue["seating"];
    prefix: string;
    isBalanced: boolean;
    /** Why the size of a table can no longer change. */
    lock?: string;
  }

  let { value = $bindable(), prefix, isBalanced, lock }: Props = $props();
  const MOVERS = [
    { value: "nextBigBlind", label: "The next big blind" },
    { value: "afterButton", label: "The first player after the button" },
  ] as const;
  const ORDERS = [
    { value: "shortest", label: "The shortest table" },
    { value: "lastTable", label: "The table opened last" },
  ] as const;
  const redraws = $derived([
    ...value.redrawAt.map(String),
    ...(value.redrawsFinalTable ? ["the final"] : []),
  ]);
</script>

<SelectField
  label="Seats per table"
  name="{prefix}seatsPerTable"
  hint={lock ?? "Tables already open keep their seats."}
  disabled={Boolean(lock)}
  options={range(2, 10).map((seats) => ({ value: seats, label: String(seats) }))}
  bind:value={value.seatsPerTable}
/>
{#if isBalanced}
  <Switch
    label="Open another table when the room is full"
    hint="Otherwise the next player waits as an alternate."
    bind:checked={value.opensTables}
  />
  <Disclosure title="Balancing" summary="At {value.balanceThreshold} players apart">
    <SelectField
      label="Who moves"
      name="{prefix}mover"
      hint="The next big blind is the Poker TDA's rule. Stud goes by seat."
      options={[...MOVERS]}
      bind:value={value.mover}
    />
    <SelectField
      label="Propose a move when tables are"
      name="{prefix}balanceThreshold"
      options={range(2, 9).map((gap) => ({ value: gap, label: `${gap} players apart` }))}
      bind:value={value.balanceThreshold}
    />
    <SelectField
      label="Halt a table that is"
      name="{prefix}haltGap"
      hint="Against the fullest table."
      options={[
        ...range(2, 9).map((gap) => ({ value: gap, label: `${gap} players short` })),
        { value: null, label: "Never halt" },
      ]}
      bind:value={value.haltGap}
    />
  </Disclosure>
  <Disclosure title="Breaks and redraws" summary={redraws.length > 0 ? `At ${listed(redraws)}` : "No redraw"}>
    <SelectField
      label="First to break"
      name="{prefix}breakOrder"
      hint="Players are never shown the order."
      options={[...ORDERS]}
      bind:value={value.breakOrder}
    />
    <Switch label="Redraw for the final table" bind:checked={value.redrawsFinalTable} />
    <SelectField
      label="Players at the final table"
      name="{prefix}finalTableSize"
      hint="Usually a full table. Six-seat tables join at 7, and eight-seat ones at 9."
      options={[
        { value: null, label: "By table size" },
        ...range(2, 10).map((size) => ({ value: size, label: String(size) })),
      ]}
      bind:value={value.finalTableSize}
    />
    <RedrawPointsField name="{prefix}redrawAt" bind:value={value.redrawAt} />
  </Disclosure>
  <Disclosure title="The bubble" summary="{value.handForHandSeconds} s a hand">
    <NumberField
      label="Off the clock for each hand"
      name="{prefix}handForHandSeconds"
      hint="In hand-for-hand play. At most 180."
      unit="s"
      bind:value={value.handForHandSeconds}
    />
    <Switch
      label="Wait for a head count"
      hint="The room is told that it is in the money only once every table has been counted."
      bind:checked={value.waitsForHeadCount}
    />
  </Disclosure>
{/if}
