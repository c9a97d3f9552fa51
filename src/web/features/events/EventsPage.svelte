<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import CalendarSync from "@lucide/svelte/icons/calendar-sync";
  import { isComing, offersOf } from "#client/offers.ts";
  import { API } from "#client/paths.ts";
  import { Blank, dates, lobby, Title, Waiting } from "#web/features/play/index.ts";
  import EventCard from "./EventCard.svelte";
  import { words } from "./words/index.ts";

  const say = $derived(words.current);
  const offers = $derived(
    lobby.current && dates.current && offersOf(lobby.current.items, dates.current.items),
  );
  const isInPlay = (offer: NonNullable<typeof offers>[number]): boolean =>
    "clock" in offer && !isComing(offer);
  const groups = $derived([
    { title: say.inPlay, events: offers?.filter(isInPlay) ?? [] },
    { title: say.upcoming, events: offers?.filter((offer) => !isInPlay(offer)) ?? [] },
  ]);
</script>

<Title text={say.events} />
{#if !offers}
  <Waiting />
{:else if offers.length === 0}
  <Blank icon={CalendarDays} title={say.noEvents} />
{:else}
  {#each groups as { title, events }, index (index)}
    {#if events.length > 0}<h2 class="eyebrow">{title}</h2>{/if}
    {#each events as event (event.id)}<EventCard {event} />{/each}
  {/each}
  <a class="action" href="webcal://{location.host}{API}/lobby/calendar.ics">
    <CalendarSync size={18} />{say.subscribe}
  </a>
{/if}
