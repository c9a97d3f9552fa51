<script lang="ts">
  import { parseDate } from "@internationalized/date";
  import ScrollText from "@lucide/svelte/icons/scroll-text";
  import type { AuditRow } from "#contract/audit.ts";
  import { api, formatDateTime, pagedResource, resource, venue } from "#web/platform/index.ts";
  import {
    Card,
    DataTable,
    Disclosure,
    Empty,
    Loaded,
    LoadMore,
    Page,
    SelectField,
    sheets,
    TextField,
    type Column,
  } from "#web/ui/index.ts";
  import AuditSheet from "./AuditSheet.svelte";
  import { subjects } from "./subjects.ts";

  const staff = resource(async () => {
    const [operators, tokens] = await Promise.all([api.all("GET /operators"), api.all("GET /api-tokens")]);
    return [...operators, ...tokens.map(({ id, name }) => ({ id, name: `${name} (API)` }))];
  });
  const tournaments = resource(() => api.all("GET /tournaments"));
  const filter = $state({ subject: "Everything", operatorId: "", targetId: "", from: "", to: "" });

  /** Midnight at the venue, some days after a date from the picker. */
  function midnight(date: string, daysLater: number): number | undefined {
    return /^[12]\d{3}-/.test(date)
      ? parseDate(date).add({ days: daysLater }).toDate(venue.current.timeZone).getTime()
      : undefined;
  }

  const rows = pagedResource((cursor) => {
    const [from, next] = [midnight(filter.from, 0), midnight(filter.to, 1)];
    const query = {
      ...subjects[filter.subject],
      operatorId: filter.operatorId || undefined,
      targetId: filter.targetId || undefined,
      from: from === undefined ? undefined : new Date(from).toISOString(),
      to: next === undefined ? undefined : new Date(next - 1).toISOString(),
    };
    return api.call("GET /audit", { query: { ...query, cursor } });
  });

  const columns: Column<AuditRow>[] = [
    { label: "What happened", value: (row) => row.summary },
    { label: "About", value: (row) => row.target.name, isWideOnly: true },
    { label: "Who", value: (row) => row.operatorName ?? "Felt", isWideOnly: true },
    {
      label: "When",
      value: (row) => row.position,
      text: (row) => formatDateTime(row.at),
      isWideOnly: true,
      isFigure: true,
    },
  ];
  const anyOf = (
    label: string,
    items: { id: string; name: string }[] = [],
  ): { value: string; label: string }[] => [
    { value: "", label },
    ...items.map(({ id, name }) => ({ value: id, label: name })),
  ];
</script>

<Page title="Audit trail" back="/more">
  <Disclosure title="Filters" isOpen={innerWidth >= 900}>
    <div class="columns" style:--column="150px">
      <SelectField
        label="Show"
        options={Object.keys(subjects).map((value) => ({ value, label: value }))}
        bind:value={filter.subject}
      />
      <SelectField label="Operator" options={anyOf("Anyone", staff.data)} bind:value={filter.operatorId} />
      <SelectField label="Tournament" options={anyOf("Any", tournaments.data)} bind:value={filter.targetId} />
      <TextField label="From" type="date" bind:value={filter.from} />
      <TextField label="To" type="date" bind:value={filter.to} />
    </div>
  </Disclosure>
  <Card isFlush>
    <Loaded from={rows}>
      {#snippet children({ items, nextCursor })}
        <DataTable
          label="Audit trail"
          rows={items}
          {columns}
          keyOf={(row) => row.position}
          searchLabel="Search these records"
          onopen={(row) => sheets.open(AuditSheet, { row })}
        >
          {#snippet cell(row, column, text)}
            {#if column === columns[0]}
              <div class="summary">
                {text}
                <div class="muted small narrow-only">
                  {formatDateTime(row.at)} · {row.operatorName ?? "Felt"}
                </div>
              </div>
            {:else}<div class="muted truncate aside">{text}</div>{/if}
          {/snippet}
          {#snippet empty()}<Empty
              icon={ScrollText}
              title="No records match"
              detail={nextCursor
                ? "Only the records shown so far were searched. Show more, or set a filter."
                : "Try a wider filter."}
            />{/snippet}
        </DataTable>
        {#if nextCursor}<LoadMore isBusy={rows.isLoading} onclick={rows.loadMore} />{/if}
      {/snippet}
    </Loaded>
  </Card>
</Page>

<style>
  .aside {
    max-width: 200px;
  }
  .summary {
    padding: var(--s2) 0;
    font-weight: 400;
  }
</style>
