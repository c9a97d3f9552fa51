<script lang="ts">
  import Wallet from "@lucide/svelte/icons/wallet";
  import { current } from "#web/features/tournament/index.ts";
  import { api, can, formatMoney } from "#web/platform/index.ts";
  import { ListRow, sheets } from "#web/ui/index.ts";
  import { countFloat, showDrawer } from "./actions.ts";
  import CountSheet from "./CountSheet.svelte";
  import { followMoney } from "./follow.svelte.ts";
  import { countsBlind } from "./words.ts";

  /** At the end of the night an open drawer wants counting up, and nobody needs a new one. */
  let { isClosing }: { isClosing?: boolean } = $props();

  const currency = $derived(current.tournament?.view.currency.code);
  const mine = followMoney(async () =>
    can("cashier") ? api.call("GET /drawers/mine", { query: { currency } }) : undefined,
  );
  const drawer = $derived(mine.data?.drawer);
</script>

{#if drawer}
  <ListRow
    icon={Wallet}
    title={isClosing ? `Count up ${drawer.name}` : drawer.name}
    detail="{drawer.owner.name}{countsBlind() ? '' : ' · cash expected'}"
    onclick={() => (isClosing ? sheets.open(CountSheet, { drawer }) : showDrawer(drawer))}
  >
    {#if !countsBlind()}<strong class="figure">{formatMoney(drawer.expected, drawer.currency)}</strong>{/if}
  </ListRow>
{:else if drawer === null}
  {#if !isClosing}<ListRow
      icon={Wallet}
      title="Count a float"
      detail="You have no drawer open"
      onclick={countFloat}
    />{/if}
{:else if can("cashier")}
  <ListRow
    icon={Wallet}
    title="Cash drawer"
    detail={mine.error?.message ?? "Loading…"}
    onclick={mine.reload}
  />
{/if}
