<script lang="ts">
  import MapIcon from "@lucide/svelte/icons/map";
  import Plus from "@lucide/svelte/icons/plus";
  import { person, resource } from "#core-web/platform/index.ts";
  import { Badge, Button, Card, Empty, ListRow, Loaded, Page } from "#web/ui/index.ts";
  import PlayedCard from "./PlayedCard.svelte";
  import { detailOf } from "./words.ts";

  const own = resource(() => person.api.call("GET /series"));
  const played = resource(() => person.api.call("GET /me/series"));
</script>

<Page title="Series" isNarrow>
  {#snippet actions()}
    {#if own.data?.items.length}<Button kind="primary" icon={Plus} href="/series/new">
        Start a series
      </Button>{/if}
  {/snippet}
  <Loaded from={played}>
    {#snippet children({ items })}
      {#each items as series (series.id)}<PlayedCard {series} onchange={played.reload} />{/each}
    {/snippet}
  </Loaded>
  <Loaded from={own}>
    {#snippet children({ items })}
      <Card title={items.length > 0 ? "Run by you" : undefined} isFlush>
        {#each items as series (series.id)}
          <ListRow icon={MapIcon} title={series.name} detail={detailOf(series)} href="/series/{series.id}">
            {#if series.takenDownFor !== null}<Badge tone="danger">Taken down</Badge>{/if}
          </ListRow>
        {:else}
          <Empty
            icon={MapIcon}
            title="Run a series across venues"
            detail="Set the points and invite some venues. Their nights make one public leaderboard, and the best players meet in a final."
          >
            <Button kind="primary" icon={Plus} href="/series/new">Start a series</Button>
          </Empty>
        {/each}
      </Card>
    {/snippet}
  </Loaded>
</Page>
