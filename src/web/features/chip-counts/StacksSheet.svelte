<script lang="ts">
  import { untrack } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import { sumOf } from "#domain/lists.ts";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatNumber } from "#web/platform/index.ts";
  import { enterGoesOn, Facts, Form, NumberField, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";

  /** A slip of one zero shows as a stack this many times the average, or the last count. */
  const SUSPECT_TIMES = 8;
  /** An older count, such as last night's bag, says nothing of a stack now. */
  const RECENT_MS = 2 * 60 * 60_000;

  let { tournament, title, players }: { tournament: OpenTournament; title: string; players: EntryView[] } =
    $props();
  const close = useCloseSheet();
  // Fields start empty, so that an old count is never saved as a new one.
  const rows = $state(untrack(() => players).map((entry) => ({ entry, stack: null as number | null })));
  const hasGone = ({ id }: EntryView): boolean =>
    tournament.entries.data?.find((each) => each.id === id)?.status !== "active";
  const seated = $derived(rows.filter(({ entry }) => !hasGone(entry)));
  const counts = $derived(
    seated.flatMap(({ entry, stack }) => (stack === null ? [] : { entryId: entry.id, stack })),
  );
  const total = $derived(formatNumber(sumOf(counts, ({ stack }) => stack)));

  function doubtOf({ entry: { count }, stack }: (typeof rows)[number]): string | undefined {
    const last = count && tournament.wallMs - Date.parse(count.at) < RECENT_MS ? count.stack : undefined;
    const usual = last ?? tournament.view.averageStack;
    if (!stack || !usual || stack < usual * SUSPECT_TIMES) return undefined;
    return `${Math.floor(stack / usual)} times ${last ? "their last count" : "the average"}. Is it right?`;
  }

  async function save(): Promise<void> {
    await api.call("POST /tournaments/{id}/chip-counts", { id: tournament.id, body: { counts } });
    toast.success(`${title}: ${counted(counts.length, "stack")}, ${total} chips`);
    close();
  }
</script>

<Sheet title="Chip count: {title}">
  <Form onsubmit={save} submitLabel="Save the count" disabled={counts.length === 0} isSticky>
    <div class="columns" style:--column="140px" {@attach enterGoesOn}>
      {#each seated as row, index (row.entry.id)}
        <NumberField
          label="{row.entry.seat?.number}. {row.entry.name}"
          name="counts.{counts.findIndex(({ entryId }) => entryId === row.entry.id)}.stack"
          hint={doubtOf(row)}
          whenEmpty={row.entry.count ? `Was ${formatNumber(row.entry.count.stack)}` : ""}
          isChips
          isFirst={index === 0}
          bind:value={row.stack}
        />
      {/each}
    </div>
    {#if rows.length > 1}<Facts rows={[{ label: "At this table", value: total, isTotal: true }]} />{/if}
  </Form>
</Sheet>

<style>
  /* A long name must not push its field out of line with its neighbour's. */
  .columns :global(label) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
