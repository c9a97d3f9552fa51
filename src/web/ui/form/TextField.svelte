<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import Field, { type FieldProps } from "./Field.svelte";

  type Props = FieldProps & { value: string; isFirst?: boolean } & Pick<
      HTMLInputAttributes,
      "type" | "placeholder" | "inputmode" | "maxlength" | "list" | "disabled"
    >;

  let { value = $bindable(), label, name, hint, isLabelHidden, isFirst, ...input }: Props = $props();
</script>

<Field {label} {name} {hint} {isLabelHidden}>
  {#snippet children(control)}
    <input {...control} {...input} autocomplete="off" data-autofocus={isFirst || undefined} bind:value />
  {/snippet}
</Field>
