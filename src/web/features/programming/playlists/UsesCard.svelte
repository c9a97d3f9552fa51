<script lang="ts">
  import CalendarPlus from "@lucide/svelte/icons/calendar-plus";
  import { can } from "#web/platform/index.ts";
  import { Card, ListRow } from "#web/ui/index.ts";
  import { calendar } from "../calendar.ts";
  import { openSlot } from "../slots/open.ts";
  import { placeInWords, termsInWords, whenInWords } from "../words.ts";

  let { playlistId }: { playlistId: string } = $props();
  const slots = $derived(calendar.slots.filter((slot) => slot.playlistId === playlistId));
  const fallbacks = $derived(calendar.fallbacks.filter((fallback) => fallback.playlistId === playlistId));
</script>

<Card title="When it plays" isFlush>
  {#each slots as slot (slot.id)}
    <ListRow
      title={whenInWords(slot)}
      detail={termsInWords(slot)}
      opens
      onclick={can("floor") ? () => openSlot(slot) : undefined}
    />
  {/each}
  {#each fallbacks as fallback (fallback.scope + fallback.key)}
    <ListRow title="When no slot does" detail={placeInWords(fallback)} href="/signage/calendar" />
  {/each}
  {#if slots.length + fallbacks.length === 0}<ListRow
      title="Not scheduled"
      detail="No screen shows it yet."
    />{/if}
  {#if can("floor")}
    <ListRow icon={CalendarPlus} title="Add to the calendar" onclick={() => openSlot({ playlistId })} />
  {/if}
</Card>
