<script lang="ts">
  import Receipt from "@lucide/svelte/icons/receipt";
  import { untrack } from "svelte";
  import type { SaleView } from "#contract/sales.ts";
  import { fold } from "#domain/words.ts";
  import { paidWith } from "#web/features/desk/index.ts";
  import { RefundSheet } from "#web/features/players/index.ts";
  import { receiptKinds } from "#web/features/receipts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, resource } from "#web/platform/index.ts";
  import {
    Empty,
    ListRow,
    Loaded,
    LoadMore,
    SearchBox,
    Sheet,
    sheets,
    useCloseSheet,
  } from "#web/ui/index.ts";

  const PAGE = 50;

  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  let text = $state("");
  let shown = $state(PAGE);

  // Read once: a sale at another desk must not move the rows under a thumb.
  const id = untrack(() => tournament.id);
  const sales = resource(() => api.all("GET /tournaments/{id}/sales", { id }));
  const found = $derived.by(() => {
    const words = fold(text).split(" ");
    return (sales.data ?? [])
      .filter(({ name, isRefunded }) => !isRefunded && words.every((word) => fold(name).includes(word)))
      .reverse();
  });

  function choose(sale: SaleView): void {
    close();
    sheets.open(RefundSheet, { tournament, sale });
  }
</script>

<Sheet title="Refund a sale" isTall isFlush>
  {#snippet top()}
    <SearchBox label="Player's name" isFirst={matchMedia("(pointer: fine)").matches} bind:value={text} />
  {/snippet}
  <Loaded from={sales}>
    {#each found.slice(0, shown) as sale (sale.id)}
      <ListRow
        title={sale.name}
        detail="{receiptKinds[sale.kind]} · {paidWith(tournament, sale)}"
        onclick={() => choose(sale)}
      >
        <span class="tabular">{tournament.money(sale.price.amount)}</span>
      </ListRow>
    {:else}
      <Empty icon={Receipt} title={text ? `No sale to “${text}”` : "No sale to refund"} />
    {/each}
    {#if found.length > shown}<LoadMore onclick={() => (shown += PAGE)} />{/if}
  </Loaded>
</Sheet>
