<script lang="ts">
  import Repeat from "@lucide/svelte/icons/repeat";
  import { untrack } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import { counted } from "#domain/words.ts";
  import { seatedTables } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import {
    createPress,
    Empty,
    ListRow,
    Loaded,
    SearchBox,
    Sheet,
    sheets,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import { entriesByFlight } from "./format.ts";
  import GroupList from "./GroupList.svelte";
  import { narrowed } from "./groups.ts";
  import PriceTag from "./PriceTag.svelte";
  import type { Tender } from "./tender.ts";
  import TenderChoice from "./TenderChoice.svelte";
  import { limitOn, needsStack, priceFor, sellTopUp } from "./top-ups.ts";
  import TopUpSheet from "./TopUpSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  const byKeyboard = createPress();
  const RECENT_HANDS = 5;
  let text = $state("");
  let tender = $state<Tender>("cash");

  const hands = untrack(() => tournament).follow(() =>
    api.call("GET /tournaments/{id}/busts", { id: tournament.id, query: { limit: RECENT_HANDS } }),
  );
  const out = $derived.by(() => {
    const latest = new Map(entriesByFlight(tournament).own.map((entry) => [entry.playerId, entry]));
    const busted = [...latest.values()].filter(({ status }) => status === "busted");
    if (text !== "") return busted;
    const recent = new Set(hands.data?.items.flatMap(({ busts }) => busts.map(({ entryId }) => entryId)));
    return [...recent].flatMap((entryId) => busted.filter(({ id }) => id === entryId));
  });
  // Those whom the house would refuse are listed only when looked for.
  const groups = $derived(
    narrowed(
      [{ id: "out", name: text === "" ? "Just out" : "Out", players: out }, ...seatedTables(tournament)],
      text,
      (entry) => text !== "" || !limitOn(tournament, entry, "rebuy"),
    ),
  );
  const found = $derived(text === "" ? [] : groups.flatMap(({ players }) => players));
  const only = $derived(found.length === 1 ? found[0] : undefined);

  async function sell(entry: EntryView): Promise<void> {
    const rebuy = { kind: "rebuy", entry, tender } as const;
    if (needsStack(tournament, entry)) sheets.open(TopUpSheet, { tournament, ...rebuy, onsold: close });
    else await sellTopUp(tournament, rebuy, close);
  }

  function detailOf(entry: EntryView): string | undefined {
    const parts = [
      entry.seat && `Seat ${entry.seat.number}`,
      entry.rebuys > 0 && counted(entry.rebuys, "rebuy"),
    ];
    return parts.filter(Boolean).join(" · ") || undefined;
  }
</script>

<Sheet title="Rebuy" isTall isFlush>
  {#snippet top()}
    <SearchBox
      label="Name or table"
      isFirst={matchMedia("(pointer: fine)").matches}
      onenter={() => byKeyboard.run(() => only && sell(only))}
      bind:value={text}
    />
  {/snippet}
  <Loaded from={hands}>
    <GroupList {groups}>
      {#snippet row(entry)}
        <ListRow
          title={entry.name}
          detail={detailOf(entry)}
          isCurrent={entry === only}
          onclick={limitOn(tournament, entry, "rebuy") && !can("admin") ? undefined : () => sell(entry)}
        >
          {#if limitOn(tournament, entry, "rebuy")}
            <span class="muted small">{limitOn(tournament, entry, "rebuy")}</span>
          {:else}
            <PriceTag>{tournament.money(priceFor(tournament, entry, "rebuy"))}</PriceTag>
          {/if}
        </ListRow>
      {/snippet}
      {#snippet empty()}
        <Empty
          icon={Repeat}
          title={text ? `Nobody matches “${text}”` : "Nobody can rebuy just now"}
          detail={text ? undefined : "Type a name to find someone who went out earlier."}
        />
      {/snippet}
    </GroupList>
  </Loaded>
  {#snippet footer()}<div class="grow"><TenderChoice bind:value={tender} /></div>{/snippet}
</Sheet>
