<script lang="ts" generics="Value extends CutoffValue">
  import { NumberField, SelectField, Switch, type Option } from "#web/ui/index.ts";
  import type { CutoffValue } from "../values.ts";
  import { kindOf, whenItCloses, type CutoffKind } from "./cutoff-words.ts";

  interface Props {
    value: Value;
    /** What closes, in the plural: "Entries". */
    subject: string;
    /** When they close with no cut-off of their own, if not by hand: "With late registration". */
    otherwise?: string;
    prefix?: string;
  }

  let { value = $bindable(), subject, otherwise, prefix = "" }: Props = $props();

  const options: Option<CutoffKind>[] = $derived([
    { value: "start", label: "When play starts" },
    { value: "level", label: "After a level" },
    { value: "minutes", label: "After a length of time" },
    { value: "first", label: "Level or time, whichever is first" },
    { value: "hand", label: otherwise ?? "When I close them" },
  ]);

  /** A level of 0 means "at the start", but its field must not vanish under the typist. */
  let isTypingLevel = $state(false);
  const kind = $derived(
    kindOf(isTypingLevel && value.untilLevel === 0 ? { ...value, untilLevel: 1 } : value),
  );
  const hasLevel = $derived(kind === "level" || kind === "first");

  function choose(chosen: CutoffKind): void {
    const level = (value.untilLevel ?? 0) || 6;
    isTypingLevel = false;
    value.untilLevel = { start: 0, level, first: level, minutes: null, hand: null }[chosen];
    value.untilMinutes = chosen === "minutes" || chosen === "first" ? (value.untilMinutes ?? 90) : null;
  }
</script>

<SelectField label="{subject} close" {options} bind:value={() => kind, choose} />
{#if kind !== "start" && kind !== "hand"}
  <div class="columns" style:--column="120px">
    {#if hasLevel}
      <div onfocusin={() => (isTypingLevel = true)}>
        <NumberField label="Last level" name="{prefix}untilLevel" bind:value={value.untilLevel} />
      </div>
    {/if}
    {#if kind !== "level"}
      <NumberField
        label="Time on the clock"
        name="{prefix}untilMinutes"
        unit="min"
        bind:value={value.untilMinutes}
      />
    {/if}
  </div>
  {#if hasLevel}<Switch label="Stay open through the break" bind:checked={value.throughBreak} />{/if}
{/if}
{#if kind !== "hand" || !otherwise}<p class="muted small">{subject} close {whenItCloses(value)}.</p>{/if}
