<script lang="ts">
  import { counted } from "#domain/words.ts";
  import { seatedTables } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber, formatTime } from "#web/platform/index.ts";
  import { Card, Facts, Notice, sheets, Tiles } from "#web/ui/index.ts";
  import StacksSheet from "./StacksSheet.svelte";
  import { latestRound, tallyOf } from "./tally.ts";
  import { stackText } from "./words.ts";

  const MOST_LEADERS = 10;

  let { tournament }: { tournament: OpenTournament } = $props();
  const { chipsInPlay, timeZone } = $derived(tournament.view);
  const tables = $derived(seatedTables(tournament).filter(({ players }) => players.length > 0));
  const field = $derived(tables.flatMap(({ players }) => players));
  const round = $derived(latestRound(field));
  const tally = $derived(tallyOf(field, chipsInPlay, tournament.entries.data));
  const counts = $derived([...round].flatMap(({ name, count }) => (count ? { name, ...count } : [])));
  const latest = $derived(
    counts
      .map(({ at }) => at)
      .sort()
      .at(-1),
  );
  const leaders = $derived(counts.toSorted((a, b) => b.stack - a.stack).slice(0, MOST_LEADERS));

  type Table = (typeof tables)[number];
  const countedAt = ({ players }: Table): number => players.filter((player) => round.has(player)).length;
  const open = ({ name, players }: Table): void =>
    sheets.open(StacksSheet, { tournament, title: name, players });
</script>

<Card title="Chip counts">
  {#if tournament.isPlaying}
    <Tiles
      label="Tables to take stacks from"
      {tables}
      noteOf={(table) => `${countedAt(table)} of ${table.players.length}`}
      isDone={(table) => countedAt(table) === table.players.length}
      onpick={tournament.canRun ? open : undefined}
    />
    <Facts
      rows={[
        { label: "Chips in play", value: formatNumber(chipsInPlay) },
        latest !== undefined && {
          label: `Counted by ${formatTime(latest, timeZone)}`,
          value: formatNumber(tally.chips),
        },
        tally.difference === null && {
          label:
            tally.missing > 0
              ? `Left for ${counted(tally.missing, "stack")} not counted`
              : "Won since, from players now out",
          value: formatNumber(chipsInPlay - tally.chips),
          isTotal: true,
        },
      ]}
    />
    {#if tally.difference === 0 && tally.counted > 0}
      <Notice tone="success" title="The counts match the chips in play" />
    {:else if tally.difference && tally.counted > 0}
      <Notice
        tone="warning"
        title="The counts are {formatNumber(Math.abs(tally.difference))} {tally.difference < 0
          ? 'short'
          : 'over'}"
      >
        Look for a mistyped stack, or a hand played since. A real difference is recorded under Chips.
      </Notice>
    {/if}
    {#if leaders.length > 0}
      <h3 class="eyebrow">Largest stacks</h3>
      <Facts
        rows={leaders.map(({ name, stack }) => ({ label: name, value: stackText(tournament, stack) }))}
      />
    {/if}
  {:else}
    <p class="muted small">Stacks are counted while the tournament is in play.</p>
  {/if}
</Card>
