<script lang="ts">
  import type { ImportedItem } from "#contract/history.ts";
  import { Badge, Card, LoadMore, Segmented } from "#web/ui/index.ts";
  import { nightInWords } from "./words.ts";

  /** The report: a line for each night or file, the faults first. */
  let { items }: { items: ImportedItem[] } = $props();
  const PAGE = 30;
  let isAllAsked = $state(false);
  let limit = $state(PAGE);
  const warned = $derived(items.filter(({ warnings }) => warnings.length > 0));
  const rows = $derived(
    (isAllAsked || warned.length === 0 ? items : warned).toSorted(
      (a, b) => Number(b.status === "failed") - Number(a.status === "failed"),
    ),
  );
</script>

<Card title="Files" isFlush>
  {#if warned.length > 0 && warned.length < items.length}
    <div class="filter">
      <Segmented
        label="Files shown"
        options={[
          { value: false, label: `Warnings ${warned.length}` },
          { value: true, label: `All ${items.length}` },
        ]}
        bind:value={isAllAsked}
      />
    </div>
  {/if}
  <ul aria-label="Files">
    {#each rows.slice(0, limit) as { file, status, night, summary, warnings }, index (index)}
      <li>
        <div class="row">
          <strong class="grow">{night?.name ?? file}</strong>
          {#if status === "failed"}<Badge tone="danger">
              Not read
            </Badge>{:else if status === "unchanged"}<Badge>Unchanged</Badge>{/if}
        </div>
        <p class="muted small">{night ? `${nightInWords(night)} · ${file}` : summary}</p>
        {#each warnings as warning, at (at)}<p
            class="small toned"
            data-tone={status === "failed" ? "danger" : "warning"}
          >
            {warning}
          </p>{/each}
      </li>
    {/each}
  </ul>
  {#if rows.length > limit}<LoadMore onclick={() => (limit *= 4)} />{/if}
</Card>

<style>
  .filter {
    padding: 0 var(--s3) var(--s3);
  }
  li {
    padding: var(--s2) var(--s4);
    border-top: 1px solid var(--line);
  }
</style>
