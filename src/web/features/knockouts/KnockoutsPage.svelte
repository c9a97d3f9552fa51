<script lang="ts">
  import { untrack } from "svelte";
  import { sumOf } from "#domain/lists.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Loaded, Page, Segmented, Stats } from "#web/ui/index.ts";
  import { followHands } from "./hands.ts";
  import HandsCard from "./HandsCard.svelte";
  import { huntersOf } from "./hunters.ts";
  import HuntersCard from "./HuntersCard.svelte";
  import EnvelopeNotice from "./mystery/EnvelopeNotice.svelte";
  import MysteryCard from "./mystery/MysteryCard.svelte";
  import ReopenButton from "./reopen/ReopenButton.svelte";
  import ReopenedNotice from "./reopen/ReopenedNotice.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const hands = followHands(untrack(() => tournament));
  let shown = $state("hands");
  const hunters = $derived(huntersOf(tournament.entries.data ?? [], hands.data ?? []));
  const { kind, largest } = $derived(tournament.view.bounty);
  const fund = $derived(tournament.floor.money.bounties);
  const figures = $derived([
    { label: "Bounty fund", value: tournament.money(fund) },
    { label: "Won so far", value: tournament.money(sumOf(hunters, ({ won }) => won)) },
    ...(kind === "progressive" && largest > 0
      ? [
          {
            label: "Biggest bounty",
            value: tournament.money(largest),
            note: hunters.find(({ head }) => head === largest)?.name,
          },
        ]
      : []),
  ]);
</script>

<Page title="Knockouts" back="/more">
  {#snippet actions()}<ReopenButton {tournament} />{/snippet}
  <ReopenedNotice {tournament} />
  <EnvelopeNotice {tournament} />
  {#if fund > 0}<Stats items={figures} />{/if}
  <Loaded from={hands}>
    {#snippet children(all)}
      <div class="narrow-only">
        <Segmented
          label="Show knockouts"
          options={[
            { value: "hands", label: "By hand" },
            { value: "players", label: "By player" },
            ...(kind === "mystery" ? [{ value: "envelopes", label: "Envelopes" }] : []),
          ]}
          bind:value={shown}
        />
      </div>
      <div class="halves">
        <div class={{ "wide-only": shown !== "hands" }}><HandsCard {tournament} hands={all} /></div>
        <div class="stack">
          {#if kind === "mystery"}<div class={{ "wide-only": shown !== "envelopes" }}>
              <MysteryCard {tournament} />
            </div>{/if}
          <div class={{ "wide-only": shown !== "players" }}>
            <HuntersCard {tournament} {hunters} hands={all} />
          </div>
        </div>
      </div>
    {/snippet}
  </Loaded>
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
