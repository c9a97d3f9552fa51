<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import FileText from "@lucide/svelte/icons/file-text";
  import PiggyBank from "@lucide/svelte/icons/piggy-bank";
  import Plus from "@lucide/svelte/icons/plus";
  import Wallet from "@lucide/svelte/icons/wallet";
  import type { DrawerView } from "#contract/drawers.ts";
  import { api, can, formatMoney, formatTime, session } from "#web/platform/index.ts";
  import { Button, Card, Empty, ListRow, Loaded, Notice, Page } from "#web/ui/index.ts";
  import { countFloat, showDrawer } from "./actions.ts";
  import ClosedDrawers from "./ClosedDrawers.svelte";
  import DrawerActions from "./DrawerActions.svelte";
  import DrawerSums from "./DrawerSums.svelte";
  import { followMoney } from "./follow.svelte.ts";
  import { canManage, countsBlind, netOf, netWords } from "./words.ts";

  const open = followMoney(() => api.all("GET /drawers", { query: { status: "open" } }));
  const tonight = followMoney(() => api.call("GET /night-report"));
  const isMine = ({ owner }: DrawerView): boolean => owner.id === session.operator?.id;
  const drawers = $derived(
    (open.data ?? []).toReversed().sort((a, b) => Number(isMine(b)) - Number(isMine(a))),
  );
  const loose = $derived(
    tonight.data?.sums.filter(
      ({ withNoDrawer }) => netOf(withNoDrawer.cash) !== 0 || netOf(withNoDrawer.card) !== 0,
    ) ?? [],
  );
  const openCount = $derived(drawers.length);
</script>

<Page title="Drawers" back="/more">
  {#snippet actions()}
    {#if openCount > 0 && (can("floor") || !drawers.some(isMine))}
      <Button icon={Plus} onclick={countFloat}>Open a drawer</Button>
    {/if}
  {/snippet}
  {#each loose as { currency, withNoDrawer } (currency.code)}
    <Notice tone="warning" icon={CircleAlert} title="{netWords(withNoDrawer, currency)} in no drawer">
      Tonight's report includes it.
    </Notice>
  {/each}
  <div class="columns">
    <div class="stack">
      <Loaded from={open}>
        {#each drawers as drawer (drawer.id)}
          <Card title={drawer.name}>
            {#snippet actions()}<Button kind="ghost" onclick={() => showDrawer(drawer)}>
                History
              </Button>{/snippet}
            <div>
              {#if !countsBlind()}<p class="figure expected">
                  {formatMoney(drawer.expected, drawer.currency)}
                </p>{/if}
              <p class="muted small">
                Held by {isMine(drawer) ? "you" : drawer.owner.name} · opened {formatTime(drawer.openedAt)}
              </p>
            </div>
            <DrawerSums {drawer} />
            {#if canManage(drawer)}<DrawerActions {drawer} />{/if}
          </Card>
        {:else}
          <Card>
            <Empty
              icon={Wallet}
              title="No drawer is open"
              detail="Count the float before the first sale, and Felt can tell you at any time what the drawer should hold."
            >
              <Button kind="primary" onclick={countFloat}>Count a float</Button>
            </Empty>
          </Card>
        {/each}
      </Loaded>
    </div>
    <div class="stack">
      <Card isFlush>
        <ListRow
          icon={FileText}
          title="Night's report"
          detail="Takings, prizes, rake and counts"
          href="/drawers/report"
        />
        <ListRow
          icon={PiggyBank}
          title="Season fund"
          detail="Its balance and withdrawals"
          href="/drawers/season"
        />
      </Card>
      <ClosedDrawers {openCount} />
    </div>
  </div>
</Page>

<style>
  .expected {
    font-size: 2rem;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
