<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { untrack } from "svelte";
  import { ordinal } from "#domain/words.ts";
  import { ReopenButton } from "#web/features/knockouts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Card, Facts } from "#web/ui/index.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { prizePool, isCountsOnly } = $derived(tournament.view);
  // The public podium leaves out hidden names, and staff must know whom to pay.
  const results = untrack(() => tournament).follow(() =>
    api.call("GET /tournaments/{id}/results", { id: tournament.id, query: { limit: 10 } }),
  );
  const podium = $derived(
    tournament.view.podium.map((row, index) => ({
      ...row,
      name: results.data?.items[index]?.name ?? row.name ?? "",
    })),
  );
  // Those who win seats are tied, and the satellite's own panel names them.
  const hasSeats = $derived(podium.length > 0 && Boolean(tournament.view.format.satellite?.seats));
  const paid = $derived(podium.filter(({ prize }) => prize > 0));
</script>

<Card>
  {#if !hasSeats}
    <div class="winner" data-tone="success">
      {#if podium[0]}
        <span class="toned cup"><Trophy size={28} /></span>
        <p class="eyebrow">{isCountsOnly ? "The winner takes" : "Winner"}</p>
        <h2>{isCountsOnly ? tournament.money(podium[0].prize) : podium[0].name}</h2>
      {:else}
        <h2>Cancelled</h2>
        <p class="muted">Every sale was given back.</p>
      {/if}
    </div>
    {#if paid.length > 0}
      <Facts
        rows={[
          ...paid.map(({ place, name, prize }) => ({
            label: isCountsOnly ? `${ordinal(place)} place` : `${ordinal(place)} · ${name}`,
            value: tournament.money(prize),
          })),
          { label: "Prize pool", value: tournament.money(prizePool), isTotal: true },
        ]}
      />
    {/if}
  {/if}
  <div class="row wrap">
    {#if podium[0] && !isCountsOnly}<Button isWide href="/players">All results</Button>{/if}
    {#if can("floor")}<Button isWide icon={Plus} href="/tournaments/new">New tournament</Button>{/if}
    <ReopenButton {tournament} isWide />
  </div>
</Card>

<style>
  .winner {
    display: grid;
    justify-items: center;
    padding: var(--s3) 0;
    text-align: center;
  }
  .cup {
    display: flex;
    margin-bottom: var(--s3);
    padding: var(--s4);
    border-radius: 50%;
    background: var(--tint);
  }
  h2 {
    font-size: 1.875rem;
    letter-spacing: -0.03em;
    line-height: 1.2;
  }
</style>
