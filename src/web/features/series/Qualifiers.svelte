<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import type { QualifierView, SeriesView } from "#contract/series.ts";
  import { counted } from "#domain/words.ts";
  import { api } from "#web/platform/index.ts";
  import { Card, Empty, Loaded, LoadMore } from "#web/ui/index.ts";
  import { followSeries } from "./follow.svelte.ts";
  import MarkRow from "./MarkRow.svelte";
  import { dayOf } from "./words.ts";

  const [FIRST, MORE] = [6, 50];

  let { series }: { series: SeriesView } = $props();
  const id = $derived(series.id);
  const nights = followSeries(() => api.all("GET /series/{id}/nights", { id }));
  const plans = followSeries(() => api.all("GET /event-plans"));
  const weekly = $derived(plans.data?.filter(({ weekdays }) => weekdays.length > 0) ?? []);
  const shown: Record<string, number> = $state({});

  const groupsOf = (all: QualifierView[]): [string, QualifierView[]][] => [
    ["To come", all.filter(({ state }) => state !== "finished")],
    ["Played", all.filter(({ state }) => state === "finished").reverse()],
  ];

  const hintOf = ({ date, state, entries, isMarked, isExcluded }: QualifierView): string =>
    [
      dayOf(date),
      state === "running" && "running now",
      entries > 0 && counted(entries, "entry", "entries"),
      isMarked && isExcluded && "left out by the organiser",
    ]
      .filter(Boolean)
      .join(" · ");
</script>

{#if weekly.length > 0}
  <Card title="Weekly events" isFlush>
    {#each weekly as { id: planId, name } (planId)}
      <MarkRow
        label="Every {name}"
        hint="Each of its nights within the series' dates is a qualifier"
        isMarked={series.planIds.includes(planId)}
        onmark={(isMarked) => api.call("PUT /series/{id}/plans/{planId}", { id, planId, body: { isMarked } })}
      />
    {/each}
  </Card>
{/if}
<Loaded from={nights}>
  {#snippet children(all)}
    {#each groupsOf(all).filter(([, group]) => group.length > 0) as [title, group] (title)}
      {const most = $derived(shown[title] ?? FIRST)}
      <Card
        title="{title} · {group.filter(({ isMarked }) => isMarked).length} of {group.length} marked"
        isFlush
      >
        {#each group.slice(0, most) as night (night.id)}
          <MarkRow
            label={night.name}
            hint={hintOf(night)}
            isMarked={night.isMarked}
            onmark={(isMarked) =>
              api.call("PUT /series/{id}/nights/{nightId}", { id, nightId: night.id, body: { isMarked } })}
          />
        {/each}
        {#if group.length > most}<LoadMore onclick={() => (shown[title] = most + MORE)} />{/if}
      </Card>
    {:else}
      <Card>
        <Empty
          icon={CalendarDays}
          title="Nothing to mark yet"
          detail="Tournaments and lobby events within the series' dates show here."
        />
      </Card>
    {/each}
  {/snippet}
</Loaded>
