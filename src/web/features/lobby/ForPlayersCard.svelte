<script lang="ts">
  import CalendarSync from "@lucide/svelte/icons/calendar-sync";
  import ScrollText from "@lucide/svelte/icons/scroll-text";
  import { fromStore } from "svelte/store";
  import { API } from "#client/paths.ts";
  import { api, can, live, resource } from "#web/platform/index.ts";
  import { Card, ListRow, sheets } from "#web/ui/index.ts";
  import HouseRulesSheet from "./HouseRulesSheet.svelte";

  const rules = fromStore(live.view("lobby/house-rules"));
  const text = $derived(rules.current?.text);
  // The console may be at localhost, which means nothing to a phone.
  const reachable = resource(() => api.call("GET /play/address"));
  const feed = $derived(new URL(`${API}/lobby/calendar.ics`, reachable.data?.url ?? location.origin).href);
</script>

<Card title="For players" isFlush>
  <ListRow
    icon={ScrollText}
    title="House rules"
    detail={text
      ? "On phones, above the rules of each format"
      : "None yet. Phones show the rules of each format."}
    opens
    onclick={can("admin") && text !== undefined ? () => sheets.open(HouseRulesSheet, { text }) : undefined}
  />
  <ListRow icon={CalendarSync} title="Calendar feed" detail="For any calendar on the venue's network" />
  <p class="small feed">{feed}</p>
</Card>

<style>
  .feed {
    margin: 0 var(--s4) var(--s3);
    padding: var(--s2) var(--s3);
    border-radius: var(--radius);
    background: var(--well);
    font-family: var(--mono);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
