<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import { Notice } from "#web/ui/index.ts";
  import { erasures } from "./erasures.ts";

  const STEPS = {
    database: "Wiping what is left in the database's file.",
    waiting: "The rest is wiped, and the backups cleaned, once no clock is running.",
    backups: "Cleaning the backups on this box.",
  };
  const sweep = $derived(erasures.current?.sweep ?? "done");
  const fault = $derived(erasures.current?.fault);
</script>

{#if fault}
  <Notice tone="danger" icon={Eraser} title="An erasure is not finished">{fault} Felt will try again.</Notice>
{:else if sweep !== "done"}
  <Notice icon={Eraser} title="Finishing an erasure">{STEPS[sweep]}</Notice>
{/if}
