<script lang="ts">
  import { goto } from "$app/navigation";
  import type { NightStory } from "#contract/history.ts";
  import { sumOf } from "#domain/lists.ts";
  import { POINT } from "#domain/points/units.ts";
  import { counted, listed } from "#domain/words.ts";
  import { formatMoney, formatPoints } from "#web/platform/index.ts";
  import { Card, DataTable, Empty, Facts, type Column } from "#web/ui/index.ts";

  type Row = NightStory["record"]["players"][number];

  let { story }: { story: NightStory } = $props();
  const { players: rows, currency, otherPrizes } = $derived(story.record);
  const people = $derived(new Map(story.players.map((player) => [player.id, player])));
  const nameOf = (id: string): string => people.get(id)?.name ?? "";
  const pointsOf = (row: Row): number =>
    row.purchases.length > 0 ? (people.get(row.playerId)?.points ?? 0) : row.pointsAdjustment / POINT;
  const isWhole = $derived(rows.every((row) => Number.isInteger(pointsOf(row))));

  function figure(
    label: string,
    value: (row: Row) => number,
    write: (value: number) => string,
    isWideOnly = true,
  ): Column<Row>[] {
    const text = (row: Row): string => (value(row) === 0 ? "" : write(value(row)));
    return rows.some(value) ? [{ label, value, text, isFigure: true, isWideOnly }] : [];
  }

  const money = (amount: number): string => formatMoney(amount, currency);
  const columns = $derived<Column<Row>[]>([
    { label: "Player", value: (row) => nameOf(row.playerId) },
    ...figure("KOs", (row) => row.knockouts, formatPoints),
    ...figure("Paid", (row) => sumOf(row.purchases, ({ amount }) => amount), money),
    ...figure("Bounties", (row) => row.bountyWon, money),
    ...figure("Prize", (row) => row.prize + row.sidePrizes + row.cashAdjustment, money, false),
    ...figure("Points", pointsOf, (points) => formatPoints(points, isWhole), false),
  ]);

  function detailOf({ purchases, busts, place, pointsAdjustment }: Row): string {
    const count = (kind: string, one: string, many?: string): string | false => {
      const times = purchases.filter((each) => each.kind === kind).length;
      return times > 0 && counted(times, one, many);
    };
    const by = place !== null && place > 1 ? (busts.at(-1)?.by ?? []) : [];
    return [
      purchases.length === 0 ? "Did not play" : place === null && "Still in",
      count("reentry", "re-entry", "re-entries"),
      count("rebuy", "rebuy"),
      count("addOn", "add-on"),
      by.length > 0 && `out to ${listed(by.map(nameOf))}`,
      pointsAdjustment !== 0 && `points adjusted by ${formatPoints(pointsAdjustment / POINT)}`,
    ]
      .filter(Boolean)
      .join(" · ");
  }
</script>

<Card isFlush>
  <DataTable
    label="Results"
    {rows}
    {columns}
    keyOf={(row) => row.playerId}
    onopen={(row) => goto(`/directory/${people.get(row.playerId)?.keptId}`)}
  >
    {#snippet cell(row, column, text)}
      {#if column.label === "Player"}
        <span class="row">
          <span class={["place tabular", { muted: row.place !== 1 }]}>{row.place ?? ""}</span>
          <span>{text}<span class="muted small detail">{detailOf(row)}</span></span>
        </span>
      {:else}{text}{/if}
    {/snippet}
    {#snippet empty()}<Empty title="It names no players" />{/snippet}
  </DataTable>
</Card>
{#if otherPrizes.length > 0}
  <Card title="Other prizes">
    <Facts
      rows={otherPrizes.map(({ name, amount, playerIds }) => ({
        label: [name, listed(playerIds.map(nameOf))].filter(Boolean).join(" · "),
        value: amount > 0 ? money(amount) : "",
      }))}
    />
  </Card>
{/if}

<style>
  .place {
    flex: none;
    min-width: 1.5em;
  }
  .detail {
    display: block;
    font-weight: 400;
  }
</style>
