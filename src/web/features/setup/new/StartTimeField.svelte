<script lang="ts">
  import { formatWeekday, live, venue } from "#web/platform/index.ts";
  import { TextField } from "#web/ui/index.ts";
  import { startsAtOf } from "./start-time.ts";

  let { name, startsAt = $bindable() }: { name: string; startsAt: string | null } = $props();
  let time = $state("");

  function read(typed: string): void {
    time = typed;
    startsAt = startsAtOf(typed, live.wallNowMs(), venue.current.timeZone);
  }
</script>

<TextField
  label="Start time"
  {name}
  type="time"
  hint={startsAt ? `On ${formatWeekday(startsAt)}.` : "Optional."}
  bind:value={() => time, read}
/>
