<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import Field, { type FieldProps } from "./Field.svelte";

  type Props = FieldProps & { value: string; isFirst?: boolean } & Pick<
      HTMLInputAttributes,
      | "type"
      | "placeholder"
      | "inputmode"
      | "maxlength"
      | "list"
      | "disabled"
      | "autocomplete"
      | "autocapitalize"
    >;

  let { value = $bindable(), label, name, hint, isLabelHidden, isFirst, ...input }: Props = $props();
</script>

<Field {label} {name} {hint} {isLabelHidden}>
  {#snippet children(control)}
    <input {...control} autocomplete="off" {...input} data-autofocus={isFirst || undefined} bind:value />
  {/snippet}
</Field>
