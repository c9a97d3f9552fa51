<script lang="ts">
  import type { StaffEvent } from "#contract/lobby.ts";
  import { PhaseBadge } from "#web/features/tournament/index.ts";
  import { formatTime, venue } from "#web/platform/index.ts";
  import { Badge, sheets } from "#web/ui/index.ts";
  import EventSheet from "./EventSheet.svelte";
  import { dotted, offerInWords, queueInWords, seatsInWords } from "./words.ts";

  let { event }: { event: StaffEvent } = $props();
  const { phase, startsAt, seats } = $derived(event);
  const isOff = $derived(phase === "cancelled");

  function part(options: Intl.DateTimeFormatOptions): string {
    const { locale, timeZone } = venue.current;
    return new Date(startsAt ?? 0).toLocaleDateString(locale, { ...options, timeZone });
  }
</script>

<button type="button" class="row" onclick={() => sheets.open(EventSheet, { id: event.id })}>
  <span class="day">
    {#if startsAt === null}
      <span class="eyebrow">Now</span>
    {:else}
      <span class="eyebrow">{part({ weekday: "short" })}</span>
      <strong class="small">{part({ day: "numeric", month: "short" })}</strong>
    {/if}
  </span>
  <span class="grow words">
    <span class={["truncate name", { muted: isOff, struck: isOff }]}>{event.name}</span>
    <span class="muted small">{dotted(startsAt && formatTime(startsAt), offerInWords(event))}</span>
    <span class="row wrap small marks">
      {#if phase !== "scheduled"}<PhaseBadge {phase} />{/if}
      {#if phase === "scheduled" && Object.keys(event.changes).length > 0}<Badge tone="break">
          Changed
        </Badge>{/if}
      {#if event.takesReservations && seats.left !== null}
        <Badge tone={seats.left === 0 ? "warning" : "neutral"}>{seatsInWords(seats)}</Badge>
      {/if}
      {#if seats.reserved + seats.waiting > 0}<span>{queueInWords(seats)}</span>{/if}
    </span>
  </span>
</button>

<style>
  button {
    gap: var(--s3);
    width: 100%;
    padding: var(--s2) var(--s4);
    outline-offset: -2px;
    transition: background var(--quick);
  }
  button:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  @media (hover: hover) {
    button:hover {
      background: color-mix(in srgb, var(--text) 6%, transparent);
    }
  }
  .day,
  .words {
    display: flex;
    flex-direction: column;
  }
  .day {
    flex: none;
    align-items: center;
    justify-content: center;
    width: 64px;
    height: 52px;
    border-radius: var(--radius);
    background: var(--well);
    white-space: nowrap;
  }
  .name {
    font-weight: 550;
  }
  .struck {
    text-decoration: line-through;
  }
  .marks {
    row-gap: var(--s1);
  }
  .marks:has(:global(*)) {
    margin-top: var(--s1);
  }
</style>
