<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import FileSpreadsheet from "@lucide/svelte/icons/file-spreadsheet";
  import type { PlayerImportView } from "#contract/imports.ts";
  import { hasNameColumn } from "#domain/players/import/fields.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Card, Progress } from "#web/ui/index.ts";
  import { playerImport } from "./player-import.svelte.ts";

  let { view }: { view: PlayerImportView } = $props();
  const { state: stage, written, toWrite, problem } = $derived(view.progress);
  const { added, rejected } = $derived(view.counts);
  const { isReading, isRunning, fileName } = $derived(playerImport);
  const Glyph = $derived(stage === "done" ? CircleCheck : FileSpreadsheet);

  const players = (count: number): string => `${formatNumber(count)} ${count === 1 ? "player" : "players"}`;
  const soFar = $derived(`${formatNumber(written)} of ${formatNumber(toWrite)}`);

  function outcome(add: string, update: string): string {
    const updated = toWrite - added;
    const parts = [
      added > 0 && `${players(added)} ${add}`,
      updated > 0 && `${added > 0 ? formatNumber(updated) : players(updated)} ${update}`,
    ];
    return parts.filter(Boolean).join(", ") || "Nobody new, and nothing to fill in";
  }

  const headline = $derived(
    {
      preview: hasNameColumn(view)
        ? outcome("to add", "to fill in")
        : "Choose the column that holds the names",
      waiting: "Checking the directory",
      importing: `Importing ${soFar}`,
      stopped: `Stopped after ${soFar}`,
      done: outcome("added", "filled in"),
    }[stage],
  );
</script>

<Card>
  <div class="row wrap" style:--gap="var(--s3)">
    <div class="row what" style:--gap="var(--s3)">
      <span
        class="toned glyph"
        data-tone={stage === "done" ? "success" : stage === "stopped" ? "warning" : "neutral"}
      >
        <Glyph size={22} />
      </span>
      <div class="grow">
        <h2 class="tabular" aria-live={isRunning ? "off" : "polite"}>{headline}</h2>
        <p class="muted small truncate">
          {#if rejected > 0}
            <span class="toned" data-tone="danger">
              {formatNumber(rejected)}
              {rejected === 1 ? "row" : "rows"} rejected
            </span>
            ·
          {/if}
          {fileName}
        </p>
      </div>
    </div>
    <div class="row actions">
      {#if isRunning}
        <Button onclick={() => playerImport.stop(view.id)}>Stop</Button>
      {:else}
        <Button onclick={playerImport.reset}>Another file</Button>
        {#if stage === "done"}
          <Button kind="primary" href="/directory">Open the directory</Button>
        {:else}
          <Button
            kind="primary"
            disabled={toWrite === 0 || isReading}
            isBusy={isReading}
            onclick={() => playerImport.apply(view)}
          >
            {stage === "stopped" ? "Import the rest" : "Import"}
          </Button>
        {/if}
      {/if}
    </div>
  </div>
  {#if isRunning}
    <Progress label="Players imported" done={written} total={toWrite} />
    <p class="muted small">You can leave this page. The import goes on, and so do the clocks and the desk.</p>
  {:else if stage === "stopped"}
    <p class="muted small">{problem} The players already imported stay, and none is added twice.</p>
  {/if}
</Card>

<style>
  .what {
    flex: 100 1 240px;
  }
  .actions,
  .actions > :global(*) {
    flex: 1 1 auto;
  }
  h2 {
    font-size: var(--text-l);
    line-height: 1.25;
  }
  .glyph {
    display: flex;
    padding: 10px;
    border-radius: 50%;
    background: var(--tint);
  }
</style>
