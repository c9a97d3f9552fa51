<script lang="ts">
  import PlugZap from "@lucide/svelte/icons/plug-zap";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { interruptionQuestion } from "./interruption.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const question = $derived(interruptionQuestion(tournament));
</script>

{#if question}
  <Notice tone="warning" icon={PlugZap} title={question.title}>
    {question.detail}
    {#snippet actions()}
      {#each question.answers as { label, run }, index (index)}
        <Button onclick={run}><span class="tabular">{label}</span></Button>
      {/each}
    {/snippet}
  </Notice>
{/if}
