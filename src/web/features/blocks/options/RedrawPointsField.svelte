<script lang="ts">
  import { Field } from "#web/ui/index.ts";
  import { readRedrawPoints } from "./redraw-points.ts";

  let { value = $bindable(), name }: { value: number[]; name: string } = $props();
  const written = $derived(value.join(", "));
  /** What is being typed, and the value that went with it: a value set from outside replaces the text. */
  let typed = $state.raw<{ text: string; written: string; fault?: string }>();
  const own = $derived(typed?.written === written ? typed : undefined);

  function read(text: string): void {
    const points = readRedrawPoints(text);
    if ("value" in points) value = points.value;
    typed = { text, written: value.join(", "), fault: "fault" in points ? points.fault : undefined };
  }
</script>

<Field label="Also redraw at" {name} hint="Numbers of players left, such as 27, 18." unreadable={own?.fault}>
  {#snippet children(control)}
    <input
      {...control}
      autocomplete="off"
      maxlength="80"
      placeholder="No earlier redraw"
      bind:value={() => own?.text ?? written, read}
    />
  {/snippet}
</Field>
