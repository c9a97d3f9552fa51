<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import { fromStore } from "svelte/store";
  import { isTonight } from "#client/offers.ts";
  import { can, live } from "#web/platform/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { goToDesk } from "./actions.ts";
  import { queueInWords, whenInWords } from "./words.ts";

  /** Tonight's dates, each one tap from being a tournament. */
  const dates = fromStore(live.view("lobby/dates"));
  const due = $derived(dates.current?.items.filter((event) => isTonight(event, live.wallNowMs())) ?? []);
</script>

{#each can("floor") ? due : [] as event (event.id)}
  <Notice icon={CalendarDays} title={event.name}>
    <p>{whenInWords(event)}</p>
    <p>{queueInWords(event.seats)}</p>
    {#snippet actions()}<Button kind="primary" onclick={() => goToDesk(event)}>
        Open the desk
      </Button>{/snippet}
  </Notice>
{/each}
