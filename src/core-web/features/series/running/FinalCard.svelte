<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { FinalView, OwnSeries } from "#contract/core/series.ts";
  import { ANONYMOUS, qualifyingOf } from "#domain/series/words.ts";
  import { listed } from "#domain/words.ts";
  import { Button, Notice, sheets, type Tone } from "#web/ui/index.ts";
  import { whereAndWhen } from "../words.ts";
  import FieldCard from "./FieldCard.svelte";
  import FinalSheet from "./FinalSheet.svelte";

  let { series, onchange }: { series: OwnSeries; onchange: () => void } = $props();
  const { final } = $derived(series);
  const isOpen = $derived(final?.state !== "started" && final?.state !== "finished");

  const STATES: Record<FinalView["state"], [Tone, string]> = {
    offered: ["info", "The final is sent, and its host has yet to take it up"],
    declined: ["warning", "Its host has turned the final down"],
    planned: ["success", "The final is on, and its seats are reserved"],
    started: ["success", "The final is being played"],
    finished: ["success", "Champion"],
  };
  const [tone, title] = $derived<[Tone, string]>(
    final ? STATES[final.state] : ["neutral", "The final is not set yet"],
  );
  const champions = $derived(
    final?.results.filter(({ place }) => place === 1).map(({ name }) => name ?? ANONYMOUS) ?? [],
  );
</script>

<div class="stack">
  <Notice {tone} icon={Trophy} title={champions.length > 0 ? `${title}: ${listed(champions)}` : title}>
    {final ? `${whereAndWhen(final)}.` : qualifyingOf(series.qualifying)}
    {#if final && isOpen}The field follows the leaderboard until it starts.{/if}
    {#snippet actions()}
      {#if isOpen && series.venues.length > 0}
        <Button
          kind={final ? "plain" : "primary"}
          onclick={() => sheets.open(FinalSheet, { series, onchange })}
        >
          {final ? "Change the final" : "Set the final"}
        </Button>
      {/if}
    {/snippet}
  </Notice>
  <FieldCard {series} {isOpen} {onchange} />
</div>
