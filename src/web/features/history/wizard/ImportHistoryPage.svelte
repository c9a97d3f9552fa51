<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import { onDestroy } from "svelte";
  import { Button, Notice, Page } from "#web/ui/index.ts";
  import Chooser from "./Chooser.svelte";
  import CopiesCard from "./CopiesCard.svelte";
  import FilesCard from "./FilesCard.svelte";
  import PastImports from "./PastImports.svelte";
  import PlayersCard from "./PlayersCard.svelte";
  import ReadingCard from "./ReadingCard.svelte";
  import SeasonsCard from "./SeasonsCard.svelte";
  import StatusCard from "./StatusCard.svelte";
  import TemplatesCard from "./TemplatesCard.svelte";
  import { wizard } from "./wizard.svelte.ts";

  const { draft, problem, unsent, isStale } = $derived(wizard.state);
  const preview = $derived(draft?.preview);
  const isChoosing = $derived(draft?.progress.state === "preview");

  onDestroy(() => {
    if (wizard.state.draft?.progress.state === "done") wizard.reset();
  });
</script>

<Page title="Import history" back="/more" isNarrow={!isChoosing}>
  {#if problem}<Notice tone="danger" icon={CircleAlert} title="That did not work">{problem}</Notice>{/if}
  {#if unsent.length > 0}
    <Notice tone="warning" icon={CircleAlert} title="These files were left out">
      <ul>
        {#each unsent as line (line)}<li>{line}</li>{/each}
      </ul>
    </Notice>
  {/if}
  {#if !draft || !preview}
    <Chooser />
    <PastImports />
  {:else}
    <StatusCard {draft} {preview} />
    {#if isChoosing}
      <div class="columns" style:--column="420px">
        <div class="stack">
          {#if preview.copies.length > 0}<CopiesCard copies={preview.copies} />{/if}
          {#if preview.seasons.length > 0}<SeasonsCard seasons={preview.seasons} />{/if}
          {#if preview.players.length > 0}<PlayersCard players={preview.players} />{/if}
          {#if preview.templates.length > 0}<TemplatesCard templates={preview.templates} />{/if}
          <ReadingCard {preview} />
          {#if !preview.isEmpty}<Button
              kind="primary"
              isLarge
              disabled={isStale}
              onclick={() => wizard.apply(draft)}
            >
              Import with these choices
            </Button>{/if}
        </div>
        <FilesCard items={preview.items} />
      </div>
    {:else if draft.progress.state === "done"}
      <FilesCard items={preview.items} />
    {/if}
  {/if}
</Page>
