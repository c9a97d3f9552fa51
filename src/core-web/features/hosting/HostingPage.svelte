<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import ServerOff from "@lucide/svelte/icons/server-off";
  import Store from "@lucide/svelte/icons/store";
  import { admin, pagedResource, refreshing, resource } from "#core-web/platform/index.ts";
  import {
    Badge,
    Button,
    Card,
    Empty,
    ListRow,
    Loaded,
    LoadMore,
    Notice,
    Page,
    SearchBox,
    sheets,
  } from "#web/ui/index.ts";
  import HostsCard from "./HostsCard.svelte";
  import NewVenueSheet from "./NewVenueSheet.svelte";
  import { STATES } from "./words.ts";

  let q = $state("");
  const hosts = refreshing(resource(async () => (await admin.api.call("GET /admin/hosts")).items));
  const venues = refreshing(
    pagedResource((cursor) => admin.api.call("GET /admin/hosted-venues", { query: { q, cursor } })),
  );
  const answering = $derived(hosts.data?.find(({ isAnswering }) => isAnswering));
</script>

<Page title="Hosting" isNarrow>
  {#snippet actions()}
    <Button
      kind="primary"
      icon={Plus}
      disabled={!answering}
      onclick={() => answering && sheets.open(NewVenueSheet, { pattern: answering.pattern })}
    >
      Host a venue
    </Button>
  {/snippet}
  {#if hosts.data && !answering}
    <Notice tone="warning" icon={ServerOff} title="No host is running">
      Hosted venues are served by <code>felt core host</code>. Start one beside Core.
    </Notice>
  {/if}
  <Loaded from={venues}>
    {#snippet children({ items, nextCursor })}
      {#if q || items.length > 0}<SearchBox label="Find a venue" bind:value={q} />{/if}
      <Card isFlush>
        {#each items as { id, name, hostName, state } (id)}
          <ListRow title={name} detail={hostName} href="/admin/hosting/{id}">
            <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
          </ListRow>
        {:else}
          <Empty
            icon={Store}
            title={q ? "No venue has that name" : "No hosted venues"}
            detail={q
              ? "Search by its name or its host name."
              : "A hosted venue needs no box, only browsers and the internet. It can move to a box later."}
          />
        {/each}
        {#if nextCursor}<LoadMore onclick={venues.loadMore} isBusy={venues.isLoading} />{/if}
      </Card>
    {/snippet}
  </Loaded>
  {#if hosts.data && hosts.data.length > 0}<HostsCard hosts={hosts.data} />{/if}
</Page>
