<script lang="ts">
  import { useFault } from "./faults.svelte.ts";

  /** Shows the refusal of a whole list or group, which has no one field to stand beside. */
  let { name }: { name: string } = $props();
  const fault = useFault(() => name);
</script>

{#if fault.message}<p class="small toned" data-tone="danger" role="alert">{fault.message}</p>{/if}
