<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import type { EventView } from "#contract/lobby.ts";
  import type { ReservationView } from "#contract/reservations.ts";
  import { fold } from "#domain/words.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Badge, Button, Empty, Loaded, SearchBox } from "#web/ui/index.ts";
  import { lobbyResource } from "../follow.svelte.ts";
  import { seatsInWords } from "../words.ts";
  import { release } from "./actions.ts";
  import Candidates from "./Candidates.svelte";
  import QueueRow, { type Selling } from "./QueueRow.svelte";

  const SETTLE_MS = 400;
  const GROUPS = [
    ["reserved", "Reserved"],
    ["waiting", "Waiting list"],
    ["entered", "Bought in"],
  ] as const;

  let { event, selling }: { event: EventView; selling?: Selling } = $props();
  const id = $derived(event.id);
  const queue = lobbyResource(() => api.all("GET /events/{id}/reservations", { id }));
  let text = $state("");
  const mayReserve = $derived(can("cashier") && event.takesReservations);
  const hasBegun = $derived(event.phase !== "scheduled" && event.phase !== "registration");

  // A row that leaves puts the next under the thumb, and a double tap must not sell to or cancel that one.
  const order = $derived(queue.data?.map(({ playerId, status }) => playerId + status).join());
  let isShifting = $state(false);
  let hasShown = false;
  $effect(() => {
    if (order === undefined) return;
    [isShifting, hasShown] = [hasShown, true];
    const timer = setTimeout(() => (isShifting = false), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  const having = (rows: ReservationView[], status: ReservationView["status"]): ReservationView[] =>
    rows.filter((row) => row.status === status && fold(row.name).includes(fold(text)));
</script>

<div class="row search">
  <div class="grow">
    <SearchBox label={mayReserve ? "Reserve, or find" : "Find a player"} bind:value={text} />
  </div>
  {#if !event.takesReservations}<Badge>Closed</Badge>
  {:else if event.seats.left !== null}
    <Badge tone={event.seats.left === 0 ? "warning" : "success"}>{seatsInWords(event.seats)}</Badge>
  {/if}
</div>
<Loaded from={queue}>
  {#snippet children(all)}
    {#each GROUPS as [status, title] (status)}
      {const rows = $derived(having(all, status))}
      {#if rows.length > 0}
        <section aria-label={title} style:pointer-events={isShifting ? "none" : undefined}>
          <div class="row head">
            <h3 class="eyebrow grow">{title} · {rows.length}</h3>
            {#if status === "reserved" && hasBegun && text === "" && can("floor")}
              <Button kind="ghost" tone="warning" onclick={() => release(id, rows)}>Release all</Button>
            {/if}
          </div>
          {#each rows as row (row.playerId)}<QueueRow eventId={id} {row} {selling} />{/each}
        </section>
      {/if}
    {/each}
    {#if mayReserve && text.trim() !== ""}
      <Candidates {event} name={text.trim()} queue={all} onreserved={() => (text = "")} />
    {:else if all.length === 0}
      <Empty
        icon={Armchair}
        title="No reservations"
        detail={mayReserve
          ? "Players reserve on their phones. To do it for one, type their name."
          : undefined}
      />
    {/if}
  {/snippet}
</Loaded>

<style>
  .search {
    padding: var(--s3) var(--s4) var(--s2);
  }
  .head {
    min-height: 36px;
    padding: 0 var(--s2) 0 var(--s4);
  }
</style>
