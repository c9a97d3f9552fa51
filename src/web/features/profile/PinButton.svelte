<script lang="ts">
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { can } from "#web/platform/index.ts";
  import { Button, sheets } from "#web/ui/index.ts";
  import PinSheet from "./PinSheet.svelte";

  let { id, name }: { id: string; name: string } = $props();
</script>

{#if can("cashier")}
  <Button icon={Smartphone} onclick={() => sheets.open(PinSheet, { id, name })}>Phone PIN</Button>
{/if}
