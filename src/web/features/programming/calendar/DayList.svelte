<script lang="ts">
  import { midnightOf, weekdayOf } from "#domain/programming/local-time.ts";
  import { startsOn, type Slot, type Times } from "#domain/programming/slot.ts";
  import Plus from "@lucide/svelte/icons/plus";
  import { Badge, ListRow } from "#web/ui/index.ts";
  import { calendar, readingNow } from "../calendar.ts";
  import { openSlot } from "../slots/open.ts";
  import { dayInWords, hoursInWords, termsInWords } from "../words.ts";

  let { days, slots, onadd }: { days: number[]; slots: Slot[]; onadd?: (times: Partial<Times>) => void } =
    $props();
  let weekday = $state(weekdayOf(readingNow()));
  const day = $derived(days[weekday - 1] ?? 0);
  const today = $derived(midnightOf(readingNow()));
  const on = (each: number): Slot[] => slots.filter((slot) => startsOn(slot, each));
</script>

<div class="days" role="group" aria-label="Day">
  {#each days as each (each)}
    <button
      type="button"
      class={{ today: each === today }}
      aria-label={dayInWords(each, { weekday: "long", day: "numeric" })}
      aria-pressed={each === day}
      onclick={() => (weekday = weekdayOf(each))}
    >
      <span class="small">{dayInWords(each, { weekday: "short" })}</span>
      <strong>{new Date(each).getUTCDate()}</strong>
    </button>
  {/each}
</div>
{#each on(day).sort((a, b) => a.start.localeCompare(b.start)) as slot (slot.id)}
  <ListRow
    title={calendar.playlist(slot.playlistId)?.name ?? ""}
    detail={termsInWords(slot)}
    opens
    onclick={onadd && (() => openSlot(slot))}
  >
    <Badge tone={calendar.toneOf(slot.playlistId)}>{hoursInWords(slot)}</Badge>
  </ListRow>
{:else}
  <ListRow title="No slots" detail="Screens show their fallback, or else their slides." />
{/each}
{#if onadd}
  <ListRow
    icon={Plus}
    title="Add a slot on {dayInWords(day, { weekday: 'long' })}"
    onclick={() => onadd({ weekdays: [weekday] })}
  />
{/if}

<style>
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(var(--touch), 1fr));
    overflow-x: auto;
    scrollbar-width: none;
  }
  button {
    display: grid;
    padding: var(--s2) 0;
    color: var(--muted);
    text-align: center;
    outline-offset: -2px;
  }
  [aria-pressed="true"] {
    box-shadow: inset 0 -2px 0 var(--accent);
    color: var(--text);
  }
  .today {
    color: var(--accent);
  }
</style>
