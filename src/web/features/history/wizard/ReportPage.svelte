<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { goto } from "$app/navigation";
  import { api, formatDateTime, resource } from "#web/platform/index.ts";
  import { Button, Card, Disclosure, ListRow, Loaded, Page } from "#web/ui/index.ts";
  import { saveOriginal } from "../originals.ts";
  import FilesCard from "./FilesCard.svelte";
  import { askToUndo } from "./undo.ts";
  import { countsInWords } from "./words.ts";

  let { id }: { id: string } = $props();
  const report = resource(() => api.call("GET /history-imports/{id}", { id }));
  let isOpen = $state(false);
</script>

<Page title="Import report" back="/import" isNarrow>
  <Loaded from={report}>
    {#snippet children({ at, by, counts, isUndone, items, files })}
      <Card>
        <div class="row wrap">
          <p class="grow">
            <strong>{countsInWords(counts)}</strong><br /><span class="muted small">
              {formatDateTime(at)} · {by ?? "command line"}
            </span>
          </p>
          {#if isUndone}<span class="muted">Undone</span>{:else}<Button
              tone="danger"
              onclick={() => askToUndo(id, counts, () => void goto("/import"))}
            >
              Undo
            </Button>{/if}
        </div>
        {#if files.length > 0}
          <Disclosure title="The original files" summary={String(files.length)} bind:isOpen>
            <div>
              {#each isOpen ? files : [] as { name, digest } (digest)}<ListRow
                  icon={Download}
                  title={name}
                  onclick={() => saveOriginal(digest, name)}
                />{/each}
            </div>
          </Disclosure>
        {/if}
      </Card>
      {#if items.length > 0}<FilesCard {items} />{/if}
    {/snippet}
  </Loaded>
</Page>
