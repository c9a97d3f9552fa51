<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import { joined } from "#client/messages/joined.ts";
  import { isBetweenStages } from "#client/progress/stage.ts";
  import type { PublicRanking } from "#contract/spectators.ts";
  import Blank from "../parts/Blank.svelte";
  import Place from "../parts/Place.svelte";
  import type { Scene } from "../parts/scene.ts";
  import Waiting from "../parts/Waiting.svelte";
  import { api } from "../venue/connection.svelte.ts";
  import { words } from "../words/index.ts";
  import Lines from "./Lines.svelte";
  import { paged, type Paged } from "./paged.svelte.ts";

  let { scene }: { scene: Scene } = $props();

  const { tournament, formats, messages } = $derived(scene);

  function rankings(only: "in" | "out"): Paged<PublicRanking> {
    return paged((query) =>
      api.call("GET /tournaments/{id}/public/rankings", { id: tournament.id, query: { ...query, only } }),
    );
  }

  const [playing, out] = [rankings("in"), rankings("out")];
</script>

{#snippet line({ place, name, prize, knockouts, count }: PublicRanking)}
  {#if place !== null}<Place {place} />{/if}
  <div class="grow">
    <p class={["name", { muted: name === null }]}>{name ?? messages.anonymous}</p>
    <p class="muted note">
      {joined(
        knockouts > 0 && words.current.knockouts(knockouts),
        count && words.current.countedAt(formats.time(Date.parse(count.at))),
      )}
    </p>
  </div>
  {#if count}
    <span class="amount">{formats.number(count.stack)}</span>
  {:else if prize > 0}
    <span class="amount toned" data-tone="success">{formats.money(prize)}</span>
  {/if}
{/snippet}

{#if !playing.items || !out.items}
  <Waiting />
{:else if playing.total + out.total === 0}
  <Blank icon={Users} title={tournament.isCountsOnly ? words.current.noNames : words.current.noPlayers} />
{:else}
  <Lines
    list={playing}
    title={isBetweenStages(tournament) ? messages.format.throughTitle : words.current.stillIn}
    {line}
  />
  <Lines list={out} title={playing.total > 0 ? words.current.out : words.current.results} {line} />
  {#if out.total > 0 && scene.moment.areEntriesOpen}
    <p class="muted small footnote">{words.current.placesMayChange}</p>
  {/if}
{/if}
