<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import type { NightStory } from "#contract/history.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, Card } from "#web/ui/index.ts";
  import { saveOriginal } from "../originals.ts";

  let { source }: { source: NonNullable<NightStory["source"]> } = $props();
</script>

<Card title="Imported">
  <p class="muted small">
    From {source.file}. It cannot be changed, but its points can be adjusted in its season.
  </p>
  {#each source.warnings as warning, index (index)}<p class="small toned" data-tone="warning">
      {warning}
    </p>{/each}
  {#if source.notes}<p class="small notes">{source.notes}</p>{/if}
  {#if can("admin")}
    <div class="row">
      <Button isWide icon={Download} onclick={() => saveOriginal(source.digest, source.file)}>
        Original
      </Button>
      <Button isWide href="/import/{source.importId}">The import</Button>
    </div>
  {/if}
</Card>

<style>
  .notes {
    white-space: pre-line;
  }
</style>
