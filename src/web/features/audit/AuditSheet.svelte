<script lang="ts">
  import type { AuditRow } from "#contract/audit.ts";
  import { inWords } from "#domain/words.ts";
  import { formatDateTime, formatMoney } from "#web/platform/index.ts";
  import { Disclosure, Facts, Sheet } from "#web/ui/index.ts";
  import ActionDifferences from "./ActionDifferences.svelte";
  import { changesBetween } from "./changes.ts";

  let { row }: { row: AuditRow } = $props();
  const changes = $derived(changesBetween(row.details.before, row.details.after, formatMoney));
</script>

<Sheet title="Record {row.position}">
  <strong>{row.summary}</strong>
  <Facts
    rows={[
      { label: "When", value: formatDateTime(row.at) },
      { label: "Who", value: row.operatorName ?? "Felt" },
      row.device !== null && { label: "Device", value: row.device },
      { label: "About", value: `${row.target.name} (${inWords(row.target.kind)})` },
    ]}
  />
  {#if changes.length > 0}
    <div>
      <h3 class="eyebrow">{row.details.before ? "Before and after" : "As it was made"}</h3>
      <Facts rows={changes.slice(0, 60)} />
    </div>
  {:else if row.target.kind === "tournament"}
    <ActionDifferences id={row.target.id} actionId={row.actionId} />
  {/if}
  <Disclosure title="As recorded"><pre class="small">{JSON.stringify(row.details, null, 2)}</pre></Disclosure>
</Sheet>

<style>
  pre {
    font-family: var(--mono);
    white-space: pre-wrap;
  }
</style>
