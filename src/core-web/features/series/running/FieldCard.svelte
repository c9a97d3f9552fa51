<script lang="ts">
  import type { OwnSeries, StandingView } from "#contract/core/series.ts";
  import { formatPoints, person, resource } from "#core-web/platform/index.ts";
  import { ANONYMOUS } from "#domain/series/words.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { Badge, Button, Card, Empty, ListRow, Loaded, Notice } from "#web/ui/index.ts";

  let { series, isOpen, onchange }: { series: OwnSeries; isOpen: boolean; onchange: () => void } = $props();
  // It reads `series`, and so loads again with it.
  const field = resource(() => person.api.call("GET /series/{id}/field", { id: series.id }));

  async function decline({ key }: StandingView, hasDeclined: boolean): Promise<void> {
    await person.api.call("PUT /series/{id}/field/{key}", { id: series.id, key, body: { hasDeclined } });
    onchange();
  }
</script>

{#snippet row(player: StandingView)}
  {const { rank, points, venues, seat, hasDeclined } = $derived(player)}
  {const name = $derived(player.name ?? ANONYMOUS)}
  <ListRow
    title={name}
    detail="{ordinal(rank)} · {formatPoints(points)} points · {seat?.venueName
      ? `the seat of ${seat.venueName}`
      : venues[0]}"
  >
    {#if seat?.isTied}<Badge tone="warning">Tied</Badge>{/if}
    {#if isOpen && (seat || hasDeclined)}
      <Button kind="ghost" onclick={() => decline(player, !hasDeclined)}>
        {hasDeclined ? "Put back" : "Free the seat"}<span class="unseen">: {name}</span>
      </Button>
    {/if}
  </ListRow>
{/snippet}

<Loaded from={field}>
  {#snippet children({ items })}
    {const seated = $derived(items.filter(({ seat }) => seat))}
    {const tied = $derived(seated.filter(({ seat }) => seat?.isTied).length)}
    {const others = $derived({
      "Next in line": items.filter(({ seat, hasDeclined }) => isOpen && !seat && !hasDeclined),
      Declined: items.filter(({ seat, hasDeclined }) => !seat && hasDeclined),
    })}
    {#if tied > 0 && isOpen}
      <Notice tone="warning" title="{tied} players are tied at a cut">
        No tie-break parts them, so they all have a seat. To settle it, add a tie-break, or free the seat of
        whoever gives way.
      </Notice>
    {/if}
    <Card title="{isOpen ? 'Who qualifies' : 'Who qualified'} · {counted(seated.length, 'seat')}" isFlush>
      {#each seated as player (player.key)}{@render row(player)}{:else}<Empty title="Nobody yet" />{/each}
    </Card>
    {#each Object.entries(others).filter(([, players]) => players.length > 0) as [title, players] (title)}
      <Card {title} isFlush>
        {#each players as player (player.key)}{@render row(player)}{/each}
      </Card>
    {/each}
  {/snippet}
</Loaded>
