<script lang="ts">
  import { api, formatDateTime, resource } from "#web/platform/index.ts";
  import { Badge, Card, ListRow } from "#web/ui/index.ts";
  import { countsInWords } from "./words.ts";

  const imports = resource(() => api.all("GET /history-imports"));
</script>

{#if imports.data?.length}
  <Card title="Earlier imports" isFlush>
    {#each imports.data as { id, at, by, counts, isUndone } (id)}
      <ListRow
        title={formatDateTime(at)}
        detail="{countsInWords(counts)} · {by ?? 'command line'}"
        href={isUndone ? undefined : `/import/${id}`}
      >
        {#if isUndone}<Badge>Undone</Badge>{/if}
      </ListRow>
    {/each}
  </Card>
{/if}
