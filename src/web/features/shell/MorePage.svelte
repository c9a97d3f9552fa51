<script lang="ts">
  import Palette from "@lucide/svelte/icons/palette";
  import Tv from "@lucide/svelte/icons/tv";
  import { OwnCard } from "#web/features/operators/index.ts";
  import { current } from "#web/features/tournament/index.ts";
  import { session, theme } from "#web/platform/index.ts";
  import { Badge, Card, ListRow, Page, Segmented } from "#web/ui/index.ts";
  import { isOffered, needsLook, offeredGroups, tournamentPages, waitingAt } from "./navigation.ts";

  const { operator } = $derived(session);
  const tvPath = $derived(current.tournament ? `/tv?tournament=${current.tournament.id}` : "/tv");

  const groups = $derived([
    { title: "In play", pages: tournamentPages.filter(isOffered) },
    ...offeredGroups(),
  ]);
</script>

<Page title="More" isNarrow>
  {#each groups as { title, pages } (title)}
    <div class="narrow-only">
      <Card {title} isFlush>
        {#each pages as { label, href, icon } (href)}
          <ListRow title={label} {href} {icon}>
            {#if needsLook({ href })}<Badge tone="danger">Fault</Badge>{/if}
            {#if waitingAt({ href }) > 0}<Badge tone="warning">{waitingAt({ href })} to answer</Badge>{/if}
          </ListRow>
        {/each}
      </Card>
    </div>
  {/each}
  <Card title="This device" isFlush>
    <ListRow icon={Palette} title="Theme">
      <Segmented
        label="Theme"
        options={[
          { value: "mocha", label: "Dark" },
          { value: "latte", label: "Light" },
        ]}
        bind:value={theme.current}
      />
    </ListRow>
    <ListRow
      icon={Tv}
      title="Show the TV clock"
      detail="On a TV, open {location.host}/tv"
      onclick={() => void open(tvPath)}
    />
  </Card>
  {#if operator}<OwnCard {operator} />{/if}
</Page>
