<script lang="ts">
  import CircleExclamationPoint from "@lucide/svelte/icons/circle-exclamation-point";
  import Info from "@lucide/svelte/icons/info";
  import Lock from "@lucide/svelte/icons/lock";
  import { onDestroy } from "svelte";
  import { hasNameColumn } from "#domain/players/import/fields.ts";
  import { can } from "#web/platform/index.ts";
  import { Empty, Notice, Page } from "#web/ui/index.ts";
  import ColumnsCard from "./ColumnsCard.svelte";
  import FileChooser from "./FileChooser.svelte";
  import { playerImport } from "./player-import.svelte.ts";
  import RowsCard from "./RowsCard.svelte";
  import StatusCard from "./StatusCard.svelte";

  const { view, problem, fileName } = $derived(playerImport);
  const isPreview = $derived(view?.progress.state === "preview");

  onDestroy(() => {
    if (view ? view.progress.state === "done" : !playerImport.isReading) playerImport.reset();
  });
</script>

<Page title="Import players" back="/directory" isNarrow={!isPreview}>
  {#if !can("floor")}
    <Empty icon={Lock} title="This page takes the floor role" detail="Ask an admin if you need it." />
  {:else}
    {#if problem}
      <Notice
        tone="danger"
        icon={CircleExclamationPoint}
        title={view ? "That did not work" : `${fileName} cannot be imported`}
      >
        {problem}
      </Notice>
    {/if}
    {#if !view}
      <FileChooser />
    {:else}
      <StatusCard {view} />
      {#if isPreview}
        {#if view.warnings.length > 0}
          <Notice icon={Info} title="Check how the file was read">
            <ul>
              {#each view.warnings as warning, at (at)}<li>{warning}</li>{/each}
            </ul>
          </Notice>
        {/if}
        <div class="columns" style:--column="400px">
          <ColumnsCard {view} />
          {#if hasNameColumn(view)}<RowsCard {view} />{/if}
        </div>
      {:else if view.progress.state === "done"}
        <RowsCard {view} />
      {/if}
    {/if}
  {/if}
</Page>
