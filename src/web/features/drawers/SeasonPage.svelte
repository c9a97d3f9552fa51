<script lang="ts">
  import PiggyBank from "@lucide/svelte/icons/piggy-bank";
  import { api, can, formatDate, formatMoney } from "#web/platform/index.ts";
  import { Badge, Button, Card, Empty, Facts, ListRow, Loaded, Page, sheets } from "#web/ui/index.ts";
  import { followMoney, moneyMoved } from "./follow.svelte.ts";
  import WithdrawSheet from "./WithdrawSheet.svelte";

  const season = followMoney(async () => {
    const [{ funds }, withdrawals] = await Promise.all([
      api.call("GET /season-fund"),
      api.all("GET /season-fund/withdrawals"),
    ]);
    return { funds: funds.filter(({ collected, withdrawn }) => collected + withdrawn > 0), withdrawals };
  });
  const undo = (id: string): Promise<void> =>
    api.call("POST /season-fund/withdrawals/{id}/undo", { id }).then(moneyMoved);
</script>

<Page title="Season fund" back="/drawers" isNarrow>
  <Loaded from={season}>
    {#snippet children({ funds, withdrawals })}
      {#each funds as fund (fund.currency.code)}
        <Card title={funds.length > 1 ? fund.currency.code : undefined}>
          <Facts
            rows={[
              { label: "Set aside on all nights", value: formatMoney(fund.collected, fund.currency) },
              { label: "Withdrawn", value: formatMoney(-fund.withdrawn, fund.currency) },
              { label: "Balance", value: formatMoney(fund.balance, fund.currency), isTotal: true },
            ]}
          />
          {#if can("admin") && fund.balance > 0}
            <Button onclick={() => sheets.open(WithdrawSheet, { fund })}>Withdraw</Button>
          {/if}
        </Card>
      {:else}
        <Card>
          <Empty
            icon={PiggyBank}
            title="Nothing is set aside yet"
            detail="Add Season reserve to the rake of a buy-in, and it gathers here night by night."
          />
        </Card>
      {/each}
      {#if withdrawals.length > 0}
        <Card title="Withdrawals" isFlush>
          {#each withdrawals as { id, at, operatorName, amount, currency, reason, isUndone } (id)}
            <ListRow
              title={formatMoney(amount, currency)}
              detail={[formatDate(at), operatorName, reason].filter(Boolean).join(" · ")}
            >
              {#if isUndone}
                <Badge>Undone</Badge>
              {:else if can("admin")}
                <Button kind="ghost" onclick={() => undo(id)}>Undo</Button>
              {/if}
            </ListRow>
          {/each}
        </Card>
      {/if}
    {/snippet}
  </Loaded>
</Page>
