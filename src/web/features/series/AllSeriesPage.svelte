<script lang="ts">
  import MapIcon from "@lucide/svelte/icons/map";
  import { counted } from "#domain/words.ts";
  import { core } from "#web/features/link/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Badge, Button, Card, Empty, ListRow, Loaded, Page } from "#web/ui/index.ts";
  import { followSeries } from "./follow.svelte.ts";
  import Invitation from "./Invitation.svelte";
  import { isFinalOffered, spanOf } from "./words.ts";

  const list = followSeries(() => api.all("GET /series"));
</script>

<Page title="Series" back="/more" isNarrow>
  <Loaded from={list}>
    {#snippet children(all)}
      {const answered = $derived(all.filter(({ answer }) => answer !== null))}
      {#each all.filter(({ answer }) => answer === null) as series (series.id)}
        <Invitation {series} title="Invited to {series.name}" />
      {/each}
      {#if answered.length > 0}
        <Card isFlush>
          {#each answered as series (series.id)}
            {const isIn = $derived(series.answer === "accepted")}
            <ListRow
              icon={MapIcon}
              title={series.name}
              detail="{spanOf(series)}{isIn ? ` · ${counted(series.qualifiers, 'qualifier')}` : ''}"
              href="/series/{series.id}"
            >
              {#if isFinalOffered(series)}<Badge tone="warning">Host the final</Badge>
              {:else if !isIn}<Badge>Not taking part</Badge>{/if}
            </ListRow>
          {/each}
        </Card>
      {:else if all.length === 0 && core.isKnown}
        <Card>
          <Empty
            icon={MapIcon}
            title={core.isJoined ? "No invitations yet" : "This venue has not joined a Core"}
            detail="A series is one leaderboard for several venues, with a final. Anyone with a Felt profile can start one on Core, and invite venues."
          >
            {#if core.url}<Button href="{core.url}/series">
                Start a series
              </Button>{:else if !core.isJoined}<Button href="/core">Join a Core</Button>{/if}
          </Empty>
        </Card>
      {/if}
    {/snippet}
  </Loaded>
</Page>
