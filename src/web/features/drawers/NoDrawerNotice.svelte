<script lang="ts">
  import Wallet from "@lucide/svelte/icons/wallet";
  import { api } from "#web/platform/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { countFloat } from "./actions.ts";
  import { followMoney } from "./follow.svelte.ts";

  /** For wherever cash is about to change hands. */
  let { currency, ondecline }: { currency: string; ondecline?: (() => void) | undefined } = $props();
  const mine = followMoney(() => api.call("GET /drawers/mine", { query: { currency } }));
</script>

{#if mine.data?.isMissing}
  <Notice tone="warning" icon={Wallet} title="You have no drawer open">
    Cash that you take or pay out will be in no drawer's count.
    {#snippet actions()}<Button onclick={countFloat}>Open a drawer</Button>{#if ondecline}<Button
          onclick={ondecline}
        >
          I take no cash
        </Button>{/if}{/snippet}
  </Notice>
{/if}
