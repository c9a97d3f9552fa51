<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FileBraces from "@lucide/svelte/icons/file-braces";
  import Printer from "@lucide/svelte/icons/printer";
  import { untrack } from "svelte";
  import type { ExportOptions } from "#contract/exports.ts";
  import { REPORTS, type ReportName } from "#domain/exports/reports.ts";
  import { can, resource, stored } from "#web/platform/index.ts";
  import { Button, Disclosure, Loaded, Segmented, SelectField, Sheet, Switch } from "#web/ui/index.ts";
  import { saveFile } from "#web/ui/files/save.ts";
  import { fetchArchive, fetchReport, reportsOf, type Subject } from "./subjects.ts";

  let { subject, first }: { subject: Subject; first?: ReportName } = $props();
  const offered = $derived(reportsOf(subject));
  let report = $state(untrack(() => first ?? (offered[0] as ReportName)));
  let hasFullNames = $state(false);
  let frame = $state<HTMLIFrameElement>();
  const chosen = stored<Partial<Record<ReportName, string[]>>>("exportColumns", {});
  const separator = stored<ExportOptions["separator"] | null>("exportSeparator", null);

  const { title, columns } = $derived(REPORTS[report]);
  const ids = $derived(
    columns.filter(({ id, isUsual }) => chosen.current[report]?.includes(id) ?? isUsual).map(({ id }) => id),
  );
  const options = $derived({ report, columns: ids.join(), names: hasFullNames ? "full" : "public" } as const);
  const page = resource(async () => (await fetchReport(subject, { ...options, format: "html" })).text());

  function toggle(id: string, isOn: boolean): void {
    chosen.current = { ...chosen.current, [report]: isOn ? [...ids, id] : ids.filter((each) => each !== id) };
  }

  async function save(format: ExportOptions["format"]): Promise<void> {
    const file = await fetchReport(subject, {
      ...options,
      format,
      separator: separator.current ?? undefined,
    });
    saveFile(file, `${subject.name} ${title.toLowerCase()}.${format}`);
  }
</script>

<Sheet title="Print or export" isTall isWide>
  {#snippet top()}
    <Segmented
      label="What"
      options={offered.map((value) => ({ value, label: REPORTS[value].title }))}
      bind:value={report}
    />
  {/snippet}
  <Loaded from={page}>
    {#snippet children(srcdoc)}
      <iframe title="Preview" sandbox="allow-same-origin allow-modals" {srcdoc} bind:this={frame}></iframe>
    {/snippet}
  </Loaded>
  {#if report === "players"}
    <p class="muted small">This holds full names and contact details. Keep it to yourselves.</p>
  {:else if can("floor") && report !== "structure"}
    <Switch
      label="Full names"
      hint="For staff only. Otherwise players are named as they chose."
      bind:checked={hasFullNames}
    />
  {/if}
  <Disclosure title="Columns" summary="{ids.length} of {columns.length}">
    <div class="columns" style:--column="200px" style:gap="0 var(--s5)">
      {#each columns as { id, label } (id)}
        <Switch
          {label}
          disabled={ids.length === 1 && ids[0] === id}
          bind:checked={() => ids.includes(id), (isOn) => toggle(id, isOn)}
        />
      {/each}
    </div>
    <SelectField
      label="In a CSV"
      options={[
        { value: null, label: "As Excel expects at this venue" },
        { value: "comma", label: "Commas, and a decimal point" },
        { value: "semicolon", label: "Semicolons, and a decimal comma" },
      ]}
      bind:value={separator.current}
    />
  </Disclosure>
  {#if can("admin") && subject.kind !== "days"}
    <Button
      icon={FileBraces}
      onclick={async () => saveFile(await fetchArchive(subject), `${subject.name}.json`)}
    >
      The whole {subject.kind} as JSON
    </Button>
  {/if}
  {#snippet footer()}
    <Button isWide icon={Download} onclick={() => save("csv")}>CSV</Button>
    <Button isWide icon={Download} onclick={() => save("html")}>Page</Button>
    <Button
      isWide
      kind="primary"
      icon={Printer}
      disabled={page.isLoading || !page.data}
      onclick={() => frame?.contentWindow?.print()}
    >
      Print
    </Button>
  {/snippet}
</Sheet>

<style>
  iframe {
    flex: 1 0 300px;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
