<script lang="ts" module>
  export interface FieldProps {
    label: string;
    /** The field's path in the request, which is how a refusal finds it. */
    name?: string;
    hint?: string;
    /** For a cell in a grid, where the column's heading names it. */
    isLabelHidden?: boolean;
  }

  export interface ControlProps {
    id: string;
    class: string;
    "aria-invalid": boolean;
    "aria-describedby": string | undefined;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { useFault } from "./faults.svelte.ts";

  interface Props extends FieldProps {
    /** Why the text as typed cannot be read. It stops the form from being sent. */
    unreadable?: string;
    children: Snippet<[ControlProps]>;
  }

  let { label, name, hint, isLabelHidden, unreadable, children }: Props = $props();
  const id = $props.id();
  const fault = useFault(() => name);
  let wasLeft = $state(false);
  // Half-typed text is no fault yet.
  const message = $derived((wasLeft || fault.form?.wasSubmitted ? unreadable : undefined) ?? fault.message);

  $effect(() => {
    if (unreadable) fault.form?.unreadable.set(id, unreadable);
    return () => fault.form?.unreadable.delete(id);
  });
</script>

<div class="field" oninput={fault.clear} onfocusout={() => (wasLeft = unreadable !== undefined)}>
  <label for={id} class={{ unseen: isLabelHidden }}>{label}</label>
  {@render children({
    id,
    class: "control",
    "aria-invalid": message !== undefined,
    "aria-describedby": (message ?? hint) && `${id}-note`,
  })}
  {#if message ?? hint}<p id="{id}-note" class={["small", { muted: !message, fault: message }]}>
      {message ?? hint}
    </p>{/if}
</div>

<style>
  .field {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    min-width: 0;
  }
  label {
    font-size: var(--text-s);
    font-weight: 550;
  }
  .fault {
    color: var(--danger);
  }
</style>
