<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { CareerNight, Placing } from "#contract/core/careers.ts";
  import type { PersonView } from "#contract/core/people.ts";
  import { counted } from "#domain/words.ts";
  import { formatDate, formatPoints, pagedResource, refreshing, resource } from "#core-web/platform/index.ts";
  import { Card, Empty, Loaded, LoadMore } from "#web/ui/index.ts";
  import { netTone, signedMoney, Statistics } from "#web/ui/results/index.ts";
  import { api } from "../me.svelte.ts";
  import Banner from "./Banner.svelte";
  import Line from "./Line.svelte";

  const REFRESH_MS = 60_000;

  let { profile }: { profile: PersonView } = $props();
  const links = refreshing(
    resource(() => api.call("GET /me/links")),
    REFRESH_MS,
  );
  const statistics = refreshing(
    resource(() => api.call("GET /me/statistics")),
    REFRESH_MS,
  );
  const history = refreshing(
    pagedResource((cursor) => api.call("GET /me/history", { query: { cursor, limit: 20 } })),
    REFRESH_MS,
  );
  const standings = refreshing(
    pagedResource((cursor) => api.call("GET /me/standings", { query: { cursor, limit: 8 } })),
    REFRESH_MS,
  );

  const aboutNight = ({ venueName, at, knockouts }: CareerNight): string =>
    [venueName, formatDate(at), knockouts > 0 && counted(knockouts, "knockout").replace(" ", "\u00a0")]
      .filter(Boolean)
      .join(" · ");
  const aboutPlacing = ({ seasonName, venueName, played }: Placing): string =>
    [venueName ?? "Regional series", seasonName, counted(played, "night")].filter(Boolean).join(" · ");
</script>

<div class="stack">
  <Banner {profile} links={links.data?.items ?? []} />
  <Loaded from={statistics}>
    {#snippet children(record)}
      {#if record.played > 0}
        <div class="columns">
          <div class="stack">
            <Statistics {record} />
          </div>
          <div class="stack">
            {#if standings.data?.items.length}
              <Card title="Standings" isFlush>
                <ul>
                  {#each standings.data.items as placing, index (index)}
                    <Line
                      place={placing.rank}
                      of={placing.of}
                      title={placing.name}
                      detail={aboutPlacing(placing)}
                      href={placing.path}
                    >
                      {formatPoints(placing.points)} <span class="muted small">pts</span>
                    </Line>
                  {/each}
                </ul>
                {#if standings.data.nextCursor}<LoadMore
                    isBusy={standings.isLoading}
                    onclick={standings.loadMore}
                  />{/if}
              </Card>
            {/if}
            <Card title="History" isFlush>
              <Loaded from={history}>
                {#snippet children({ items, nextCursor })}
                  <ul>
                    {#each items as night, index (index)}
                      <Line
                        place={night.place}
                        of={night.fieldSize}
                        title={night.name}
                        detail={aboutNight(night)}
                      >
                        <span class="toned" data-tone={netTone(night.net)}>
                          {signedMoney(night.net, night.currency)}
                        </span>
                      </Line>
                    {/each}
                  </ul>
                  {#if nextCursor}<LoadMore isBusy={history.isLoading} onclick={history.loadMore} />{/if}
                {/snippet}
              </Loaded>
            </Card>
          </div>
        </div>
      {:else if links.data?.items.length === 0}
        <Card>
          <Empty
            icon={Link}
            title="Link your first venue"
            detail="At the venue, open its page on your phone from the QR code on a screen or your receipt. Under Me, choose Felt profile."
          />
        </Card>
      {:else if links.data}
        <Card>
          <Empty
            icon={Trophy}
            title="No finished tournaments yet"
            detail="Your results show here as each one ends."
          />
        </Card>
      {/if}
    {/snippet}
  </Loaded>
</div>
