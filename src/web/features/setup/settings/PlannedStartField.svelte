<script lang="ts">
  import { parseAbsolute, parseDateTime, toCalendarDateTime, toZoned } from "@internationalized/date";
  import { Field } from "#web/ui/index.ts";

  interface Props {
    value: string | null;
    timeZone: string;
    disabled?: boolean;
  }

  let { value = $bindable(), timeZone, disabled }: Props = $props();
  /** What is being typed, and the instant that went with it: one set from outside replaces the text. */
  let typed = $state.raw<{ text: string; value: string | null; isUnfinished: boolean }>();
  const own = $derived(typed?.value === value ? typed : undefined);
  const localText = (at: string): string =>
    toCalendarDateTime(parseAbsolute(new Date(at).toISOString(), timeZone))
      .toString()
      .slice(0, 16);

  function read({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const isUnfinished = !input.validity.valid;
    if (!isUnfinished)
      value = input.value ? toZoned(parseDateTime(input.value), timeZone).toAbsoluteString() : null;
    typed = { text: input.value, value, isUnfinished };
  }
</script>

<Field
  label="Planned start"
  name="settings.startsAt"
  hint="{timeZone.replace(/.*\//, '').replaceAll('_', ' ')} time. Screens count down to it."
  unreadable={own?.isUnfinished ? "Needs a whole date and time, or nothing." : undefined}
>
  {#snippet children(control)}
    <input
      {...control}
      {disabled}
      type="datetime-local"
      min="2000-01-01T00:00"
      max="2999-12-31T23:59"
      value={own?.text ?? (value ? localText(value) : "")}
      oninput={read}
      onblur={read}
    />
  {/snippet}
</Field>
