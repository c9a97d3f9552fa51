<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import type { DrawerView } from "#contract/drawers.ts";
  import { formatMoney } from "#web/platform/index.ts";
  import { Facts, Notice } from "#web/ui/index.ts";
  import { countsBlind, netOf, overShortWords } from "./words.ts";

  let { drawer }: { drawer: DrawerView } = $props();
  const { cash, card, currency, expected, counted, overShort } = $derived(drawer);
  const row = (label: string, amount: number): { label: string; value: string } => ({
    label,
    value: formatMoney(amount, currency),
  });
</script>

{#if countsBlind() && counted === null}
  <Facts rows={[row("Float", drawer.float), row("Card, not in the drawer", netOf(card))]} />
{:else}
  <Facts
    rows={[
      row("Float", drawer.float),
      row("Cash taken", cash.taken),
      cash.refunded !== 0 && row("Cash refunded", -cash.refunded),
      row("Cash paid out", -cash.paidOut),
      drawer.cashIn !== 0 && row("Other cash in", drawer.cashIn),
      drawer.cashOut !== 0 && row("Other cash out", -drawer.cashOut),
      drawer.carried !== 0 && row(`${drawer.carried > 0 ? "Over" : "Short"} at handover`, drawer.carried),
      { ...row("Expected", expected), isTotal: true },
      counted !== null && row("Counted", counted),
      overShort !== null && { label: "Difference", value: overShortWords(overShort, currency) },
      row("Card, not in the drawer", netOf(card)),
    ]}
  />
  {#if expected < 0 && counted === null}
    <Notice tone="warning" icon={CircleAlert} title="More has gone out than came in">
      If you topped the drawer up to pay prizes, record that as cash in.
    </Notice>
  {/if}
{/if}
