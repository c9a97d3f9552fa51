<script lang="ts">
  import { untrack } from "svelte";
  import type { SeasonView } from "#contract/leagues.ts";
  import type { StandingWorking } from "#contract/standings.ts";
  import { TIE_BREAK_NAMES } from "#domain/leagues/words.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { api, can, formatPoints } from "#web/platform/index.ts";
  import { Button, Card, Empty, Facts, ListRow, Loaded, Segmented, Sheet, sheets } from "#web/ui/index.ts";
  import { followLeagues } from "../follow.svelte.ts";
  import { formatDay, signedPoints } from "../words.ts";
  import Adjustments from "./Adjustments.svelte";
  import AdjustSheet from "./AdjustSheet.svelte";
  import { FIGURES, written, type Figure } from "./figures.ts";
  import NightWorking from "./NightWorking.svelte";
  import Values from "./Values.svelte";

  interface Props {
    season: SeasonView;
    playerId: string;
    /** The figure that was tapped, or the night. With neither, their points. */
    figure?: Figure;
    tournamentId?: string;
  }

  let { season, playerId, ...tapped }: Props = $props();
  let key = $state<string>(untrack(() => tapped.figure?.key ?? "total"));
  let nightId = $state(untrack(() => tapped.tournamentId));
  const loaded = followLeagues(() =>
    api.call("GET /seasons/{id}/standings/{playerId}", { id: season.id, playerId }),
  );
  const figure = $derived(FIGURES.find((each) => each.key === key));
  const night = $derived(loaded.data?.nights.find(({ tournamentId }) => tournamentId === nightId));
  const isWhole = $derived(loaded.data?.nights.every(({ points }) => Number.isInteger(points)));
  const name = $derived(loaded.data?.standing.name ?? "");

  function standingOf({ standing: { rank, isQualified, played }, previousRank }: StandingWorking): string {
    if (rank === null) return "A guest, so they have no rank.";
    const before = previousRank === null ? "" : `, and was ${ordinal(previousRank)} before the last night`;
    return `${ordinal(rank)}${before}.${isQualified ? "" : ` ${counted(season.rules.minNights - played, "more night")} to qualify.`}`;
  }

  function ruleOf({ total: { rule }, nights }: StandingWorking): string {
    if (rule.method === "formula") return "By the formula";
    return rule.method === "best" && nights.length > rule.count
      ? `Best ${rule.count} of ${nights.length} nights`
      : counted(nights.length, "night");
  }
</script>

<Sheet title={name} isTall onback={night && (() => (nightId = undefined))}>
  <Loaded from={loaded}>
    {#snippet children(working)}
      {const { standing, total, ties } = $derived(working)}
      {#if night}
        <NightWorking {night} />
      {:else}
        <div>
          <Segmented
            label="Figure"
            options={[
              { value: "total", label: "Points" },
              ...FIGURES.map((each) => ({ value: each.key, label: each.label })),
            ]}
            bind:value={key}
          />
        </div>
        {#if figure}
          <Facts
            rows={[
              {
                label: figure.label,
                value: written(figure, Number(standing[figure.key]), season),
                isTotal: true,
              },
            ]}
          />
        {:else}
          <Facts
            rows={[
              { label: ruleOf(working), value: formatPoints(total.fromNights) },
              standing.total !== total.fromNights && {
                label: "Adjustments",
                value: signedPoints(standing.total - total.fromNights),
              },
              { label: "Total", value: formatPoints(standing.total), isTotal: true },
            ]}
          />
          {#if total.rule.method === "formula"}<Values
              formula={total.rule.formula}
              values={[...total.inputs, ...total.assigned]}
            />{/if}
          <div class="muted small">
            <p>{standingOf(working)}</p>
            {#each ties as { name, isAhead, decidedBy }, index (index)}
              <p>
                {decidedBy
                  ? `${isAhead ? "Behind" : "Ahead of"} ${name} on a tie-break: ${TIE_BREAK_NAMES[decidedBy].toLowerCase()}.`
                  : `Level with ${name}.`}
              </p>
            {/each}
          </div>
        {/if}
        <div>
          <Card isFlush>
            {#if !figure}<Adjustments {season} adjustments={working.adjustments} />{/if}
            {#each working.nights
              .filter((each) => !figure || figure.shareOf(each) !== 0)
              .reverse() as each (each.tournamentId)}
              <ListRow
                title={each.name}
                detail="{formatDay(each.date)} · {ordinal(each.place ?? 0)} of {each.players}"
                onclick={() => (nightId = each.tournamentId)}
              >
                <span class="figure">
                  {#if figure}{written(figure, figure.shareOf(each), season)}
                  {:else if each.isCounted}{formatPoints(each.points, isWhole)}
                  {:else}<s class="muted">{formatPoints(each.points, isWhole)}</s>{/if}
                </span>
              </ListRow>
            {:else}
              <Empty title="No such night" />
            {/each}
          </Card>
        </div>
      {/if}
    {/snippet}
  </Loaded>
  {#snippet footer()}
    <Button isWide href="/directory/{playerId}">Profile</Button>
    {#if can("floor") && !season.isArchived}
      <Button isWide onclick={() => sheets.open(AdjustSheet, { season, player: { id: playerId, name } })}>
        Adjust points
      </Button>
    {/if}
  {/snippet}
</Sheet>
