<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Plus from "@lucide/svelte/icons/plus";
  import Store from "@lucide/svelte/icons/store";
  import { ActivityCard } from "#core-web/features/activity/index.ts";
  import { StaleNotice } from "#core-web/features/shell/index.ts";
  import { admin, formatNumber, refreshing, resource } from "#core-web/platform/index.ts";
  import { sumOf } from "#domain/lists.ts";
  import { Button, Card, Empty, Loaded, Page, sheets } from "#web/ui/index.ts";
  import AddVenueSheet from "./AddVenueSheet.svelte";
  import ServersCard from "./ServersCard.svelte";
  import { many, states } from "./states.ts";
  import VenueRow from "./VenueRow.svelte";

  const TILES = ["inStep", "behind", "silent", "trouble"] as const;
  const overview = refreshing(resource(() => admin.api.call("GET /admin/overview")));
  const total = $derived(sumOf(Object.values(overview.data?.venues ?? {}), (count) => count));
  const add = (): void => sheets.open(AddVenueSheet, { onadded: overview.reload });
</script>

<Page title="Overview">
  {#snippet actions()}<Button kind="primary" icon={Plus} onclick={add}>Add a venue</Button>{/snippet}
  <StaleNotice of={overview} />
  {#if overview.data && total > 0}
    {const { venues, running } = $derived(overview.data)}
    <p class="muted">
      {[
        many(total, "venue"),
        venues.invited > 0 && `${formatNumber(venues.invited)} not enrolled`,
        venues.resting > 0 && `${formatNumber(venues.resting)} resting`,
        venues.revoked > 0 && `${formatNumber(venues.revoked)} with no keys`,
        `${many(running, "tournament")} under way`,
      ]
        .filter(Boolean)
        .join(" · ")}
    </p>
    <div class="tiles">
      {#each TILES as state (state)}
        <a href="/admin/venues?state={state}" data-tone={venues[state] > 0 ? states[state].tone : "neutral"}>
          <span class="muted">{states[state].label}</span>
          <strong class="figure toned">{formatNumber(venues[state])}</strong>
        </a>
      {/each}
    </div>
  {/if}
  <div class="columns" style:--column="380px">
    <div class="stack">
      <Card title={total > 0 ? "Worth a look" : undefined} isFlush>
        <Loaded from={overview}>
          {#snippet children({ worries })}
            {#each worries as venue (venue.id)}
              <VenueRow {venue} />
            {:else}
              {#if total > 0}
                <Empty icon={CircleCheck} title="No venue is behind, silent or in trouble" />
              {:else}
                <Empty
                  icon={Store}
                  title="No venues yet"
                  detail="Add one, and give its code to whoever runs its console."
                />
              {/if}
            {/each}
          {/snippet}
        </Loaded>
      </Card>
      <ServersCard />
    </div>
    <ActivityCard title="Activity" limit={5} />
  </div>
</Page>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: var(--s3);
  }
  a {
    display: grid;
    padding: var(--s3) var(--s4);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  a:hover {
    border-color: var(--line-strong);
  }
  strong {
    font-size: 1.75rem;
  }
  @media (min-width: 640px) {
    .tiles {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
