<script lang="ts">
  import { api, formatDateTime, formatMoney, formatTime } from "#web/platform/index.ts";
  import type { DrawerView } from "#contract/drawers.ts";
  import { Card, ListRow, Sheet } from "#web/ui/index.ts";
  import DrawerActions from "./DrawerActions.svelte";
  import DrawerSums from "./DrawerSums.svelte";
  import { followMoney } from "./follow.svelte.ts";
  import OverShort from "./OverShort.svelte";
  import { canManage, lineTitle } from "./words.ts";

  let { drawer: known }: { drawer: DrawerView } = $props();
  const latest = followMoney(() => api.call("GET /drawers/{id}", { id: known.id }));
  const drawer = $derived(latest.data ?? known);
</script>

{#snippet actions()}<DrawerActions {drawer} />{/snippet}

<Sheet title={drawer.name} footer={canManage(drawer) ? actions : undefined}>
  <p class="muted small">
    {drawer.owner.name} · {drawer.closedAt ? "closed" : "opened"}
    {formatDateTime(drawer.closedAt ?? drawer.openedAt)}
  </p>
  <DrawerSums {drawer} />
  <Card title="History" isFlush>
    {#each drawer.lines.toReversed() as line, index (index)}
      <ListRow
        title={lineTitle(line)}
        detail={[formatTime(line.at), line.operatorName, line.reason].filter(Boolean).join(" · ")}
      >
        <span class="stack amount">
          <span class="tabular">
            {formatMoney(line.kind === "cashOut" ? -line.amount : line.amount, drawer.currency)}
          </span>
          {#if line.overShort !== null}<OverShort gap={line.overShort} currency={drawer.currency} />{/if}
        </span>
      </ListRow>
    {/each}
  </Card>
</Sheet>

<style>
  .amount {
    flex: none;
    align-items: flex-end;
    gap: 2px;
  }
</style>
