<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import CalendarPlus from "@lucide/svelte/icons/calendar-plus";
  import CalendarX from "@lucide/svelte/icons/calendar-x";
  import Timer from "@lucide/svelte/icons/timer";
  import { untrack } from "svelte";
  import { isComing, kindOf } from "#client/offers.ts";
  import { API } from "#client/paths.ts";
  import { Blank, followed, messages, Title, Waiting } from "#web/features/play/index.ts";
  import { ReserveBox } from "#web/features/portal/index.ts";
  import { followEvent } from "./detail.svelte.ts";
  import Levels from "./Levels.svelte";
  import { phaseOf } from "./phase.ts";
  import Prizes from "./Prizes.svelte";
  import Terms from "./Terms.svelte";
  import { words } from "./words/index.ts";

  let { id }: { id: string } = $props();
  const detail = followEvent(untrack(() => id));
  const event = $derived(detail.current);
  const say = $derived(words.current);
</script>

{#if event === undefined}
  <Waiting />
{:else if event === null}
  <Title text={say.events} />
  <Blank icon={CalendarX} title={say.noSuchEvent} />
{:else}
  {const phase = $derived(phaseOf(event))}
  {const tournamentId = $derived(event.tournamentId)}
  <Title text={event.name} />
  <div class="lead">
    <p class="toned when" data-tone={phase.tone}>{phase.text}</p>
    <p class="muted small">{kindOf(event, messages.current)}</p>
    {#if event.notes}<p class="notes">{event.notes}</p>{/if}
  </div>
  {#if event.phase !== "cancelled"}
    <ReserveBox {event} />
    {#if tournamentId !== null}
      <a class="action" href="/play" onclick={() => followed.choose(tournamentId)}>
        <Timer size={18} />{say.showClock}
      </a>
    {/if}
    <Terms {event} />
    <Prizes {event} />
    <Levels levels={event.levels} />
    <a
      class="action"
      href="/play/rules#{event.format === 'regular' && event.bountyKind !== 'none' ? 'bounty' : event.format}"
    >
      <BookOpen size={18} />{say.howItIsPlayed}
    </a>
    {#if event.startsAt !== null && isComing(event)}
      <a class="action" href="{API}/events/{event.id}/calendar.ics" download>
        <CalendarPlus size={18} />{say.addToCalendar}
      </a>
    {/if}
  {/if}
{/if}

<style>
  .lead {
    margin-top: calc(-1 * var(--s2));
    padding: 0 var(--s1);
  }
  .when {
    font-weight: 600;
  }
  .notes {
    margin-top: var(--s2);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
