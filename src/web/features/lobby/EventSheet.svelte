<script lang="ts">
  import CalendarX from "@lucide/svelte/icons/calendar-x";
  import Pencil from "@lucide/svelte/icons/pencil";
  import type { EventDetail } from "#contract/lobby.ts";
  import { api, can, formatNumber } from "#web/platform/index.ts";
  import { Button, Empty, Loaded, Sheet, sheets } from "#web/ui/index.ts";
  import { goToDesk, restore, skip } from "./actions.ts";
  import { lobbyResource } from "./follow.svelte.ts";
  import DateSheet from "./plan/DateSheet.svelte";
  import PlanSheet from "./plan/PlanSheet.svelte";
  import Queue from "./queue/Queue.svelte";
  import { dotted, offerInWords, whenInWords } from "./words.ts";

  let { id }: { id: string } = $props();
  const detail = lobbyResource(() => api.call("GET /events/{id}", { id }));
  const event = $derived(detail.data);

  async function change({ planId }: EventDetail): Promise<void> {
    const [events, plans] = await Promise.all([api.all("GET /events"), api.all("GET /event-plans")]);
    const [date, plan] = [events.find((each) => each.id === id), plans.find((each) => each.id === planId)];
    if (!date || !plan) throw new Error("That date is no longer planned.");
    if (plan.weekdays.length === 0) sheets.open(PlanSheet, { plan });
    else sheets.open(DateSheet, { event: date, plan });
  }
</script>

<Sheet title={event?.name ?? "Event"} isTall isFlush>
  <Loaded from={detail}>
    {#snippet children(event)}
      <div class="facts">
        <strong>{whenInWords(event)}</strong>
        <p class="muted small">
          {dotted(offerInWords(event), `${formatNumber(event.buyIn.chips)} chips`, event.gameType)}
        </p>
      </div>
      {#if event.phase === "cancelled"}
        <Empty
          icon={CalendarX}
          title="Cancelled"
          detail={event.planId ? "Put back on, it has its reservations again, in their order." : undefined}
        />
      {:else}
        <Queue {event} />
      {/if}
    {/snippet}
  </Loaded>
  {#snippet footer()}
    {#if event?.phase === "cancelled"}
      {#if event.planId && can("floor")}<Button isWide onclick={() => restore(event)}>
          Put it back on
        </Button>{/if}
    {:else if event?.tournamentId}
      <Button kind="primary" isWide onclick={() => goToDesk(event)}>Go to the desk</Button>
    {:else if event && can("floor")}
      <Button
        icon={CalendarX}
        tone="danger"
        label="Cancel this date"
        wideText="Cancel date"
        onclick={() => skip(event)}
      />
      <Button icon={Pencil} label="Change this date" wideText="Change" onclick={() => change(event)} />
      <Button kind="primary" isWide onclick={() => goToDesk(event)}>Open the desk</Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  .facts {
    padding: var(--s3) var(--s4) 0;
  }
</style>
