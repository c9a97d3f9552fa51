<script lang="ts">
  import type { HistoryDraft, HistoryPreview } from "#contract/history.ts";
  import { counted } from "#domain/words.ts";
  import { Button, Card, Progress } from "#web/ui/index.ts";
  import { askToUndo } from "./undo.ts";
  import { wizard } from "./wizard.svelte.ts";
  import { countsInWords } from "./words.ts";

  let { draft, preview }: { draft: HistoryDraft; preview: HistoryPreview } = $props();
  const { state: stage, written, toWrite, problem } = $derived(draft.progress);
  const { counts, isEmpty, items } = $derived(preview);
  const { isRunning, isStale, problem: refusal } = $derived(wizard.state);
  const warned = $derived(
    items.filter(({ status, warnings }) => status !== "failed" && warnings.length > 0).length,
  );
  const heading = $derived(
    {
      preview: "Ready to import",
      waiting: "Importing",
      importing: "Importing",
      stopped: "Stopped",
      done: "Imported",
    }[stage],
  );
</script>

<Card>
  <div class="row wrap" style:--gap="var(--s3)">
    <div class="what" aria-live="polite">
      {#if !isEmpty}<p class="eyebrow">{heading}</p>{/if}
      <h2>{isEmpty ? "There is nothing new in these files" : countsInWords(counts)}</h2>
      <p class="muted small">
        {[counts.unchanged > 0 && `${counts.unchanged} unchanged`, warned > 0 && `${warned} with a warning`]
          .filter(Boolean)
          .join(" · ")}
        {#if counts.failed > 0}<span class="toned" data-tone="danger">
            {counted(counts.failed, "file")} could not be read
          </span>{/if}
      </p>
    </div>
    {#if stage === "done"}
      <div class="row actions">
        {#if draft.importId}<Button onclick={() => askToUndo(draft.importId ?? "", counts, wizard.reset)}>
            Undo
          </Button>{/if}
        <Button onclick={wizard.reset}>More files</Button>
        {#if preview.seasons.length > 0}<Button kind="primary" href="/leagues">See the leagues</Button>
        {:else}<Button kind="primary" href="/tournaments">See the nights</Button>{/if}
      </div>
    {:else if !isRunning}
      <div class="row actions">
        <Button onclick={wizard.reset}>Other files</Button>
        <Button
          kind="primary"
          disabled={isEmpty || isStale}
          isBusy={isStale && !refusal}
          onclick={() => wizard.apply(draft)}
        >
          {stage === "stopped" ? "Import the rest" : "Import"}
        </Button>
      </div>
    {/if}
  </div>
  {#if isRunning}
    <Progress label="Imported" done={written} total={toWrite} />
    <p class="muted small">You can leave this page. The import goes on, and so do the clocks and the desk.</p>
  {:else if stage === "stopped"}
    <p class="muted small">{problem} What was imported stays, and nothing comes in twice.</p>
  {/if}
</Card>

<style>
  .what {
    flex: 100 1 260px;
  }
  .actions,
  .actions > :global(*) {
    flex: 1 1 auto;
  }
  h2 {
    font-size: var(--text-l);
    line-height: 1.25;
  }
  .toned {
    display: block;
  }
</style>
