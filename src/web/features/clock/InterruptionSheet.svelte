<script lang="ts">
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { interruptionQuestion } from "./interruption.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  const question = $derived(interruptionQuestion(tournament));

  // The answer may come from any device.
  $effect(() => {
    if (!question) close();
  });
</script>

<Sheet title={question?.title ?? "The clock is running"}>
  <p>{question?.detail}</p>
  {#each question?.answers ?? [] as { label, run }, index (index)}
    <Button isLarge onclick={run}><span class="tabular">{label}</span></Button>
  {/each}
</Sheet>
