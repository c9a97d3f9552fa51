<script lang="ts">
  import { onMount } from "svelte";
  import { formatWeekday, live, venue } from "#web/platform/index.ts";
  import { TextField } from "#web/ui/index.ts";
  import { startsAtOf, usualStart } from "./start-time.ts";

  interface Props {
    name: string;
    startsAt: string | null;
    /** The start of the night that is being repeated. */
    lastStart?: string | null;
  }

  let { name, startsAt = $bindable(), lastStart = null }: Props = $props();
  let time = $state("");

  function read(typed: string): void {
    time = typed;
    startsAt = startsAtOf(typed, live.wallNowMs(), venue.current.timeZone);
  }
  onMount(() => read(usualStart(lastStart, live.wallNowMs(), venue.current.timeZone)));
</script>

<TextField
  label="Start time"
  {name}
  type="time"
  hint={startsAt ? `On ${formatWeekday(startsAt)}.` : "Optional."}
  bind:value={() => time, read}
/>
