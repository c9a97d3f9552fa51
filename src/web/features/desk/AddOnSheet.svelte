<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import type { EntryView } from "#contract/entries.ts";
  import type { SaleView } from "#contract/sales.ts";
  import { groupBy, sumOf } from "#domain/lists.ts";
  import { seatedTables } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Empty, ListRow, Loaded, SearchBox, Segmented, Sheet } from "#web/ui/index.ts";
  import GroupList from "./GroupList.svelte";
  import { narrowed } from "./groups.ts";
  import { offeringOverride } from "./override.ts";
  import PriceTag from "./PriceTag.svelte";
  import { tenderLabels, TENDERS, type Tender } from "./tender.ts";
  import TenderChoice from "./TenderChoice.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  let text = $state("");
  let tender = $state<Tender>("cash");
  let shown = $state<"all" | "without">("all");
  /** They stay in the "Not yet" list, so that no row moves from under a thumb. */
  const justSold = new SvelteSet<string>();

  const load = (): Promise<SaleView[]> =>
    api.all("GET /tournaments/{id}/sales", { id: tournament.id, query: { kind: "addOn" } });
  const followed = untrack(() => tournament).follow(load);
  // Also set after each tap, so that a quick second tap acts on what the first one did.
  let sales = $derived(followed.data ?? []);
  const byEntry = $derived(
    groupBy(
      sales.filter((sale) => !sale.isRefunded),
      (sale) => sale.entryId,
    ),
  );
  const salesOf = ({ id }: EntryView): SaleView[] => byEntry.get(id) ?? [];

  const offer = $derived(tournament.settings.addOn);
  const tables = $derived(seatedTables(tournament));
  const seated = $derived(tables.flatMap(({ players }) => players));
  const groups = $derived(
    narrowed(tables, text, ({ id }) => shown === "all" || !byEntry.has(id) || justSold.has(id)),
  );

  const amountOf = (some: SaleView[]): string => tournament.money(sumOf(some, (sale) => sale.price.amount));

  function dueAt(tableId: string): string {
    const players = tables.find(({ id }) => id === tableId)?.players ?? [];
    const count = players.filter(({ id }) => byEntry.has(id)).length;
    return `${count} of ${players.length} · ${amountOf(players.flatMap(salesOf))} due`;
  }

  const takings = $derived.by(() => {
    const byTender = groupBy([...byEntry.values()].flat(), (sale) => sale.tender);
    return TENDERS.map((each) => `${tenderLabels[each]} ${amountOf(byTender.get(each) ?? [])}`).join(" · ");
  });

  function sell({ id: entryId }: EntryView): Promise<void> {
    return offeringOverride(async (override) => {
      justSold.add(entryId);
      await api.call("POST /tournaments/{id}/add-ons", {
        id: tournament.id,
        body: { entryId, tender, override },
      });
      sales = await load().catch(() => sales);
    });
  }

  async function takeBack({ actionId }: SaleView): Promise<void> {
    // The row shows that it is undone, and a toast would cover the sheet's Close.
    await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id: tournament.id, actionId });
    sales = await load().catch(() => sales);
  }

  function tapOn(entry: EntryView): (() => Promise<void>) | undefined {
    const last = salesOf(entry).at(-1);
    if (!last) return () => sell(entry);
    return last.canUndo ? () => takeBack(last) : undefined;
  }

  function detailOf(entry: EntryView): string {
    const paid = salesOf(entry).map((sale) => tenderLabels[sale.tender]);
    return `Seat ${entry.seat?.number ?? ""} · ${paid.length > 0 ? `Added on: ${paid.join(", ").toLowerCase()}` : "Not yet"}`;
  }

  function show(next: typeof shown): void {
    justSold.clear();
    shown = next;
  }
</script>

{#snippet player(entry: EntryView, own: SaleView[])}
  <div class="row line">
    <div class="grow">
      <ListRow title={entry.name} detail={detailOf(entry)} onclick={tapOn(entry)}>
        {#if own.length > 0}
          <PriceTag><Check size={18} />{amountOf(own)}</PriceTag>
        {:else}
          <PriceTag tone="neutral">{tournament.money(offer.amount)}</PriceTag>
        {/if}
      </ListRow>
    </div>
    {#if offer.max !== 1}
      <Button
        kind="ghost"
        icon={Plus}
        label="Another add-on for {entry.name}"
        disabled={own.length === 0 || own.length >= (offer.max ?? Infinity)}
        onclick={() => sell(entry)}
      />
    {/if}
  </div>
{/snippet}

<Sheet title="Add-ons" isTall isFlush>
  {#snippet top()}
    {#if tables.length > 3}<SearchBox label="Name or table" bind:value={text} />{/if}
    <Segmented
      label="Show"
      options={[
        { value: "all", label: `All ${seated.length}` },
        { value: "without", label: `Not yet ${seated.filter(({ id }) => !byEntry.has(id)).length}` },
      ]}
      bind:value={() => shown, show}
    />
  {/snippet}
  <Loaded from={followed}>
    <GroupList {groups} noteOf={dueAt}>
      {#snippet row(entry)}{@render player(entry, salesOf(entry))}{/snippet}
      {#snippet empty()}
        <Empty
          title={text
            ? `Nobody here matches “${text}”`
            : seated.length > 0
              ? "Everyone has had an add-on"
              : "Nobody is seated yet"}
        />
      {/snippet}
    </GroupList>
  </Loaded>
  {#snippet footer()}
    <div class="grow stack foot">
      <p class="muted small tabular" role="status">{takings}</p>
      <TenderChoice bind:value={tender} />
    </div>
  {/snippet}
</Sheet>

<style>
  .line {
    gap: 0;
    border-top: 1px solid var(--line);
  }
  .foot {
    gap: var(--s2);
    text-align: center;
  }
</style>
