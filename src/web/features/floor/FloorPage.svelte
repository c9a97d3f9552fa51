<script lang="ts">
  import { untrack } from "svelte";
  import { page } from "$app/state";
  import { ChipCountsCard } from "#web/features/chip-counts/index.ts";
  import { PenaltiesCard } from "#web/features/penalties/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Page, Segmented } from "#web/ui/index.ts";
  import AlternatesCard from "./alternates/AlternatesCard.svelte";
  import AbsenteesCard from "./attendance/AbsenteesCard.svelte";
  import HandForHandCard from "./bubble/HandForHandCard.svelte";
  import HeadCountCard from "./bubble/HeadCountCard.svelte";

  const PARTS = [
    { value: "bubble", label: "Bubble" },
    { value: "alternates", label: "Queue" },
    { value: "penalties", label: "Penalties" },
    { value: "stacks", label: "Stacks" },
  ];

  let { tournament }: { tournament: OpenTournament } = $props();

  function mostPressing({ view, floor }: OpenTournament): string {
    if (view.handForHand || floor.headCount) return "bubble";
    if (view.alternates > 0) return "alternates";
    return floor.penaltiesRunning > 0 ? "penalties" : "bubble";
  }

  // Chosen on arriving, so that the page never turns under a thumb.
  let shown = $derived(
    PARTS.find(({ value }) => value === page.url.searchParams.get("show"))?.value ??
      untrack(() => mostPressing(tournament)),
  );
  const part = (name: string): (string | false)[] => ["stack", shown !== name && "wide-only"];
</script>

<Page title="Floor" back="/more">
  <div class="narrow-only"><Segmented label="Show" options={PARTS} bind:value={shown} /></div>
  <div class="halves">
    <div class="stack">
      <div class={part("bubble")}>
        <HandForHandCard {tournament} />
        <HeadCountCard {tournament} />
      </div>
      <div class={part("stacks")}><AbsenteesCard {tournament} /><ChipCountsCard {tournament} /></div>
    </div>
    <div class="stack">
      <div class={part("penalties")}><PenaltiesCard {tournament} /></div>
      <div class={part("alternates")}><AlternatesCard {tournament} /></div>
    </div>
  </div>
</Page>

<style>
  @media (min-width: 900px) {
    .halves {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(420px, 1fr));
      align-items: start;
      gap: var(--s3);
    }
  }
</style>
