<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { HostingView, SeriesView } from "#contract/series.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Badge, Button, Card, ListRow, Notice, sheets, type Tone } from "#web/ui/index.ts";
  import TakeUpSheet from "./TakeUpSheet.svelte";
  import { dayOf } from "./words.ts";

  let { series, final }: { series: SeriesView; final: NonNullable<SeriesView["final"]> } = $props();
  const { hosting } = $derived(final);
  const when = $derived(`${dayOf(final.date)} at ${final.time}`);

  const STATES: Record<HostingView["state"], [Tone, string, string]> = {
    offered: [
      "warning",
      "You are asked to host the final",
      "Taking it up puts it in the lobby, with their seats reserved.",
    ],
    declined: [
      "neutral",
      "You turned the final down",
      "You can still take it up, until the organiser moves it.",
    ],
    planned: [
      "success",
      "The final is in your lobby",
      "Its seats follow the leaderboard until you start it.",
    ],
    started: ["success", "The final is under way", "Core changes nothing in it now."],
    finished: ["success", "The final has been played", "Its result goes on the leaderboard."],
  };
  const SEATS = { reserved: "Reserved", waiting: "Waiting", entered: "Bought in", none: "No seat" };
</script>

{#if hosting}
  {const [tone, title, detail] = $derived(STATES[hosting.state])}
  <Notice {tone} icon={Trophy} {title}>
    {when}, for {counted(hosting.finalists.length, "player")}. {detail}
    {#snippet actions()}
      {#if hosting.state === "planned"}<Button href="/lobby">Go to the lobby</Button>
      {:else if hosting.eventId === null && can("floor")}
        <Button kind="primary" onclick={() => sheets.open(TakeUpSheet, { id: series.id, when, hosting })}>
          Take it up
        </Button>
        {#if hosting.state === "offered"}
          <Button onclick={() => api.call("POST /series/{id}/final/decline", { id: series.id })}>
            Turn it down
          </Button>
        {/if}
      {/if}
    {/snippet}
  </Notice>
  {#if hosting.finalists.length > 0}
    <Card title="Finalists" isFlush>
      {#each hosting.finalists as { name, rank, venueName, isNewcomer, seat }, index (index)}
        <ListRow title={name} detail="{ordinal(rank)} · {venueName}">
          {#if seat}
            <Badge tone={seat === "reserved" || seat === "entered" ? "success" : "warning"}>
              {SEATS[seat]}
            </Badge>
          {:else if isNewcomer}<Badge tone="info">New here</Badge>{/if}
        </ListRow>
      {/each}
    </Card>
  {/if}
{:else}
  <Notice icon={Trophy} title="The final is at {final.venueName}">{when}.</Notice>
  {#if final.own.length > 0}
    <Card title="Your players in the final" isFlush>
      {#each final.own as { playerId, name, rank, alias } (playerId)}
        <ListRow
          title={name}
          detail={alias ? `Their name is hidden, so they ask at the desk for “${alias}”` : undefined}
          href="/directory/{playerId}"
        >
          <span class="muted tabular">{ordinal(rank)}</span>
        </ListRow>
      {/each}
    </Card>
  {/if}
{/if}
