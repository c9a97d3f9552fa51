<script lang="ts">
  import ArrowDownUp from "@lucide/svelte/icons/arrow-down-up";
  import ArrowRightLeft from "@lucide/svelte/icons/arrow-right-left";
  import Calculator from "@lucide/svelte/icons/calculator";
  import type { DrawerView } from "#contract/drawers.ts";
  import { Button, sheets } from "#web/ui/index.ts";
  import CountSheet from "./CountSheet.svelte";
  import MoveCashSheet from "./MoveCashSheet.svelte";

  let { drawer }: { drawer: DrawerView } = $props();
</script>

<div class="actions">
  <Button icon={ArrowDownUp} onclick={() => sheets.open(MoveCashSheet, { drawer })}>Cash in/out</Button>
  <Button icon={ArrowRightLeft} onclick={() => sheets.open(CountSheet, { drawer, isHandover: true })}>
    Hand over
  </Button>
  <div class="row main">
    <Button kind="primary" isWide icon={Calculator} onclick={() => sheets.open(CountSheet, { drawer })}>
      Count up
    </Button>
  </div>
</div>

<style>
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s2);
    width: 100%;
  }
  .main {
    grid-column: 1 / -1;
  }
</style>
