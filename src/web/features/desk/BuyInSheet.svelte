<script lang="ts">
  import ScanLine from "@lucide/svelte/icons/scan-line";
  import Ticket from "@lucide/svelte/icons/ticket";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { onMount, tick } from "svelte";
  import type { ReplyOf } from "#contract/index.ts";
  import type { PlayerView } from "#contract/players.ts";
  import type { TicketView } from "#contract/tickets.ts";
  import { looksScanned } from "#domain/players/cards.ts";
  import { looksLikeContact } from "#domain/players/details.ts";
  import { fold } from "#domain/words.ts";
  import { undo } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, resource } from "#web/platform/index.ts";
  import {
    Badge,
    createPress,
    Empty,
    ListRow,
    Loaded,
    Notice,
    SearchBox,
    Segmented,
    Sheet,
    Switch,
    type Tone,
  } from "#web/ui/index.ts";
  import { cardHolder, takeScans } from "./cards/holder.ts";
  import ScanButton from "./cards/ScanButton.svelte";
  import { deskRows, findPlayers, type DeskRow, type Found } from "./desk-rows.ts";
  import { whyNoEntry } from "./format.ts";
  import { admitNewcomers } from "./newcomers.ts";
  import { offeringOverride } from "./override.ts";
  import PriceTag from "./PriceTag.svelte";
  import { playUntilClose } from "./registration.ts";
  import SaleDone from "./SaleDone.svelte";
  import type { Tender } from "./tender.ts";
  import TenderChoice from "./TenderChoice.svelte";
  import { priceWords } from "./tickets.ts";

  /** `holder` is the player whose card opened the sheet. */
  let { tournament, holder }: { tournament: OpenTournament; holder?: PlayerView } = $props();

  let text = $state("");
  let scanned = $derived(holder);
  /** Set once the arrows or Enter have picked a row. */
  let picked = $state<number>();
  let tender = $state<Tender>("cash");
  let profile = $state<string>();
  let takesTicket = $state(true);
  let sale = $state.raw<ReplyOf<"POST /tournaments/{id}/entries">>();
  let searchBox = $state<SearchBox>();
  let list = $state<HTMLElement>();
  const byKeyboard = createPress();
  const admit = admitNewcomers();

  const { buyIn, profiles } = $derived(tournament.settings);
  const price = $derived(profiles.find(({ name }) => name === profile) ?? buyIn);

  const found = resource(() => findPlayers(tournament, text.trim()));
  const orScanned = (all: Found): Found =>
    scanned ? { ...all, name: "", players: [{ ...scanned, match: "card" }] } : all;
  const shown = $derived(found.data && orScanned(found.data));
  const obstacle = $derived(whyNoEntry(tournament));
  const rows = $derived(shown ? deskRows(tournament, shown) : []);
  const pickedIn = ([first]: DeskRow[]): number => picked ?? (first?.isGuess ? -1 : 0);

  const isPicking = $derived(text !== "" || scanned !== undefined || picked !== undefined);
  const closesIn = $derived(tournament.isPlaying ? playUntilClose(tournament) : undefined);

  async function step(by: 1 | -1): Promise<void> {
    picked = isPicking ? Math.max(0, Math.min(rows.length - 1, pickedIn(rows) + by)) : 0;
    await tick();
    list?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /** A ticket gives no change, so a lower price may not take it. */
  const ticketOf = ({ tickets }: DeskRow): TicketView | undefined =>
    takesTicket ? tickets?.find(({ value }) => value <= price.amount) : undefined;

  function detailOf(row: DeskRow): string | undefined {
    return (
      [row.detail, row.tickets && !ticketOf(row) && "Keeps their ticket"].filter(Boolean).join(" · ") ||
      undefined
    );
  }

  function toneOf({ player, isBarred, needsOverride }: DeskRow): Tone {
    if (isBarred) return "danger";
    if (needsOverride) return "warning";
    // Beside someone who is already known, a newcomer is the quieter choice.
    return player || rows.length === 1 ? "success" : "neutral";
  }

  async function checkIn(scan: string): Promise<void> {
    [text, scanned, picked] = ["", undefined, undefined];
    found.reload();
    scanned = await cardHolder(scan);
    // A phone's keyboard would cover the row.
    if (!matchMedia("(pointer: coarse)").matches) searchBox?.focus();
  }
  onMount(() => takeScans(checkIn));

  function sell(row: DeskRow): Promise<void> {
    const [typed, ticketId] = [text, ticketOf(row)?.id];
    if (row.player) return enter(row.player.id, typed, ticketId);
    return admit(row.name, (playerId) => {
      found.reload();
      return enter(playerId, typed, ticketId);
    });
  }

  async function enter(playerId: string, typed: string, ticketId: string | undefined): Promise<void> {
    await offeringOverride(async (override) => {
      sale = await api.call("POST /tournaments/{id}/entries", {
        id: tournament.id,
        body: { playerId, tender, profile, ticketId, override },
      });
      if (text === typed) text = "";
      if (scanned?.id === playerId) scanned = undefined;
      [picked, tender, profile, takesTicket] = [undefined, "cash", undefined, true];
      searchBox?.focus();
    });
  }

  /** Enter may come before the list has caught up with the typing, and must never sell to a stale row. */
  async function sellHighlighted(): Promise<void> {
    const name = text.trim();
    if (looksScanned(name)) return checkIn(name);
    if (name === "" && !scanned && picked === undefined) return;
    const fresh =
      shown?.name === name ? rows : deskRows(tournament, orScanned(await findPlayers(tournament, name)));
    const row = fresh[pickedIn(fresh)];
    if (!row) picked = 0;
    else if (!row.refusal) await sell(row);
  }

  async function takeBack(actionId: string): Promise<void> {
    await undo(tournament, actionId);
    sale = undefined;
  }

  function retype(typed: string): void {
    if (fold(typed) !== fold(text)) picked = undefined;
    [text, scanned] = [typed, undefined];
  }
</script>

<Sheet title="Buy in" isTall isFlush>
  {#snippet top()}
    {#if sale}<SaleDone {tournament} {sale} onundo={() => takeBack(sale?.actionId ?? "")} />{/if}
    {#if obstacle}<Notice tone="warning" title={obstacle} />{/if}
    <div class="row" data-takes-cards>
      <div class="grow">
        <SearchBox
          label="Player's name"
          isFirst={!holder || !matchMedia("(pointer: coarse)").matches}
          onenter={() => byKeyboard.run(sellHighlighted)}
          onarrow={step}
          bind:value={() => text, retype}
          bind:this={searchBox}
        />
      </div>
      <ScanButton onscan={checkIn} />
    </div>
  {/snippet}
  <div bind:this={list}>
    <Loaded from={found}>
      {#each rows as row, index (row.player?.id ?? "new")}
        {#if row.isGuess && !rows[index - 1]?.isGuess}<p class="eyebrow guesses">Did you mean</p>{/if}
        {#if row.refusal}
          <ListRow title={row.name} detail={row.detail}>
            {#if row.isBarred}
              <Badge tone="danger">{row.refusal}</Badge>
            {:else}
              <span class="muted small">{row.refusal}</span>
            {/if}
          </ListRow>
        {:else}
          <ListRow
            title={row.name}
            detail={detailOf(row)}
            icon={scanned ? ScanLine : row.player ? undefined : UserPlus}
            isCurrent={isPicking && index === pickedIn(rows)}
            onclick={() => sell(row)}
          >
            <PriceTag tone={toneOf(row)}>
              {#if ticketOf(row)}<Ticket size={16} />{/if}{priceWords(
                tournament,
                price.amount,
                ticketOf(row),
              )}
            </PriceTag>
          </ListRow>
        {/if}
      {:else}
        {#if !obstacle}<Empty
            icon={UserPlus}
            title={looksLikeContact(text) ? "Nobody has that email or phone" : "Type a name"}
            detail={text
              ? "A newcomer needs only a name."
              : "A newcomer needs nothing more. Regulars will be listed here."}
          />{/if}
      {/each}
    </Loaded>
  </div>
  {#snippet footer()}
    <div class="grow stack terms">
      {#if closesIn}<p class="muted small closing">Entries close after {closesIn} of play</p>{/if}
      {#if rows.some(({ tickets, refusal }) => tickets && !refusal)}
        <Switch label="Pay with their ticket" bind:checked={takesTicket} />
      {/if}
      {#if profiles.length > 0}
        <Segmented
          label="Price"
          options={[
            { value: undefined, label: "Usual" },
            ...profiles.map(({ name }) => ({ value: name, label: name })),
          ]}
          bind:value={profile}
        />
      {/if}
      <TenderChoice bind:value={tender} />
    </div>
  {/snippet}
</Sheet>

<style>
  .guesses {
    padding: var(--s2) var(--s4) var(--s1);
  }
  .closing {
    text-align: center;
  }
  .terms {
    gap: var(--s2);
  }
</style>
