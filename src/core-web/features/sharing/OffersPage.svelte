<script lang="ts">
  import Share2 from "@lucide/svelte/icons/share-2";
  import { StaleNotice } from "#core-web/features/shell/index.ts";
  import { admin, pagedResource, refreshing } from "#core-web/platform/index.ts";
  import { counted } from "#domain/words.ts";
  import { Badge, Card, Empty, ListRow, Loaded, LoadMore, Page, SearchBox } from "#web/ui/index.ts";
  import { kinds } from "./kinds.ts";

  let q = $state("");
  const offers = refreshing(
    pagedResource((cursor) => admin.api.call("GET /admin/offers", { query: { q, cursor, limit: 50 } })),
  );
</script>

<Page title="Sharing" isNarrow>
  <p class="muted small">What venues have offered. You choose which other venues get each.</p>
  <SearchBox label="Find an offer or its venue" bind:value={q} />
  <StaleNotice of={offers} />
  <Card isFlush>
    <Loaded from={offers}>
      {#snippet children({ items, nextCursor })}
        {#each items as { id, venueId, venueName, kind, name, recipients } (`${venueId} ${id}`)}
          <ListRow
            title={name}
            detail="{kinds[kind].label} from {venueName}"
            icon={kinds[kind].icon}
            href="/admin/sharing/{venueId}/{encodeURIComponent(id)}"
          >
            <Badge tone={recipients > 0 ? "success" : "neutral"}>
              {recipients > 0 ? counted(recipients, "venue") : "Not shared"}
            </Badge>
          </ListRow>
        {:else}
          {#if q}<Empty title="No offer matches" />{:else}
            <Empty
              icon={Share2}
              title="Nothing is on offer"
              detail="A venue's admin offers its templates, leagues, themes and sponsors in its console, on the page Sharing."
            />
          {/if}
        {/each}
        {#if nextCursor}<LoadMore onclick={offers.loadMore} />{/if}
      {/snippet}
    </Loaded>
  </Card>
</Page>
