<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { untrack } from "svelte";
  import { ordinal } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Badge, Card, Facts } from "#web/ui/index.ts";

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
  const paid = $derived(podium.filter(({ prize }) => prize > 0));
</script>

<Card>
  {#if podium[0]}
    <div class="row winner" data-tone="success">
      <span class="toned cup"><Trophy size={26} /></span>
      <div class="grow">
        <p class="row">
          <span class="eyebrow grow">{isCountsOnly ? "The winner takes" : "Winner"}</span><Badge>
            Results locked
          </Badge>
        </p>
        <h2>{isCountsOnly ? tournament.money(podium[0].prize) : podium[0].name}</h2>
      </div>
    </div>
  {:else}
    <div>
      <h2>Cancelled</h2>
      <p class="muted">Every sale was given back.</p>
    </div>
  {/if}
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
</Card>

<style>
  .winner {
    gap: var(--s3);
  }
  .cup {
    display: flex;
    padding: var(--s3);
    border-radius: 50%;
    background: var(--tint);
  }
  h2 {
    font-size: 1.5rem;
    letter-spacing: -0.03em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
