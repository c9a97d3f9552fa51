<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import Plus from "@lucide/svelte/icons/plus";
  import { api, can, pagedResource } from "#web/platform/index.ts";
  import { Button, Card, Empty, Loaded, LoadMore, Page, sheets } from "#web/ui/index.ts";
  import DueNotices from "./DueNotices.svelte";
  import EventRow from "./EventRow.svelte";
  import { followLobby } from "./follow.svelte.ts";
  import ForPlayersCard from "./ForPlayersCard.svelte";
  import PlansCard from "./plan/PlansCard.svelte";
  import PlanSheet from "./plan/PlanSheet.svelte";

  const PAGE = 10;

  const follow = followLobby();
  const events = pagedResource((cursor) => {
    follow();
    return api.call("GET /events", { query: { limit: PAGE, cursor } });
  });
</script>

<Page title="Lobby" back="/more">
  {#snippet actions()}
    {#if can("floor")}
      <Button kind="primary" icon={Plus} onclick={() => sheets.open(PlanSheet, {})}>Schedule</Button>
    {/if}
  {/snippet}
  <DueNotices />
  <div class="columns">
    <Card title="Coming up" isFlush>
      <Loaded from={events}>
        {#snippet children({ items, nextCursor })}
          {#each items as event (event.id)}
            <EventRow {event} />
          {:else}
            <Empty
              icon={CalendarDays}
              title="Nothing is scheduled"
              detail="Schedule a night, or a weekly game. It shows on TVs and phones, where players reserve their seats."
            />
          {/each}
          {#if nextCursor}<LoadMore isBusy={events.isLoading} onclick={events.loadMore} />{/if}
        {/snippet}
      </Loaded>
    </Card>
    <div class="stack">
      <PlansCard />
      <ForPlayersCard />
    </div>
  </div>
</Page>
