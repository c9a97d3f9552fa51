<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import EventCard from "../lists/EventCard.svelte";
  import Blank from "../parts/Blank.svelte";
  import Title from "../parts/Title.svelte";
  import Waiting from "../parts/Waiting.svelte";
  import { lobby } from "../venue/topics.ts";
  import { words } from "../words/index.ts";

  const items = $derived(lobby.current?.items);
  const groups = $derived([
    { title: words.current.inPlay, events: items?.filter(({ phase }) => phase !== "registration") ?? [] },
    { title: words.current.upcoming, events: items?.filter(({ phase }) => phase === "registration") ?? [] },
  ]);
</script>

<Title text={words.current.events} />
{#if !items}
  <Waiting />
{:else if items.length === 0}
  <Blank icon={CalendarDays} title={words.current.noEvents} />
{:else}
  {#each groups as { title, events }, index (index)}
    {#if events.length > 0}<h2 class="eyebrow">{title}</h2>{/if}
    {#each events as event (event.id)}<EventCard {event} />{/each}
  {/each}
{/if}
