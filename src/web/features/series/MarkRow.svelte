<script lang="ts">
  import { Switch, toast } from "#web/ui/index.ts";
  import { can } from "#web/platform/index.ts";

  interface Props {
    label: string;
    hint: string;
    isMarked: boolean;
    onmark: (isMarked: boolean) => Promise<unknown>;
  }

  let { label, hint, isMarked, onmark }: Props = $props();
  /** It moves at once, and goes back if that is refused. */
  let shown = $derived(isMarked);

  function mark(wanted: boolean): void {
    shown = wanted;
    onmark(wanted).catch((error: unknown) => {
      shown = isMarked;
      toast.error(error);
    });
  }
</script>

<div><Switch {label} {hint} disabled={!can("floor")} bind:checked={() => shown, mark} /></div>

<style>
  div {
    padding: var(--s1) var(--s4);
    border-top: 1px solid var(--line);
  }
  div:first-child {
    border-top: 0;
  }
</style>
