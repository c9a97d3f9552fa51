<script lang="ts">
  import type { AuditRow } from "#contract/audit.ts";
  import { inWords } from "#domain/words.ts";
  import { formatDateTime } from "#web/platform/index.ts";
  import { Disclosure, Facts, Sheet } from "#web/ui/index.ts";
  import ActionDifferences from "./ActionDifferences.svelte";

  let { row }: { row: AuditRow } = $props();

  /** Nested values as one flat list: `buyIn amount`. */
  function flatten(value: unknown, path = ""): [string, string][] {
    if (typeof value !== "object" || value === null)
      return path ? [[path, value === null ? "none" : String(value)]] : [];
    const label = (key: string): string => (Array.isArray(value) ? String(Number(key) + 1) : inWords(key));
    return Object.entries(value).flatMap(([key, inner]) => flatten(inner, `${path} ${label(key)}`.trim()));
  }

  const changes = $derived.by(() => {
    const [before, after] = [new Map(flatten(row.details.before)), new Map(flatten(row.details.after))];
    return [...new Set([...before.keys(), ...after.keys()])]
      .filter((path) => before.get(path) !== after.get(path))
      .map((label) => ({
        label,
        value: before.has(label)
          ? `${before.get(label)} → ${after.get(label) ?? "none"}`
          : (after.get(label) ?? ""),
      }));
  });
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
      <h3 class="eyebrow">Before and after</h3>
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
