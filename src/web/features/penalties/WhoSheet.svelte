<script lang="ts">
  import type { EntryView } from "#contract/entries.ts";
  import { SeatPicker } from "#web/features/busts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Sheet, useCloseSheet } from "#web/ui/index.ts";

  let {
    tournament,
    title,
    onpick,
  }: { tournament: OpenTournament; title: string; onpick: (entry: EntryView) => void } = $props();
  const close = useCloseSheet();

  function pick(entry: EntryView): void {
    onpick(entry);
    close();
  }
</script>

<Sheet {title} isTall isFlush><SeatPicker {tournament} onpick={pick} /></Sheet>
