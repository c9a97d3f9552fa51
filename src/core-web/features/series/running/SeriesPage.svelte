<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import Settings from "@lucide/svelte/icons/sliders-horizontal";
  import Trash from "@lucide/svelte/icons/trash";
  import { goto } from "$app/navigation";
  import { person, resource } from "#core-web/platform/index.ts";
  import { refreshing } from "#core-web/platform/refreshing.svelte.ts";
  import { leaderboardPath } from "#domain/series/words.ts";
  import { counted } from "#domain/words.ts";
  import { Button, Card, ConfirmSheet, CopyBox, Loaded, Notice, Page, sheets } from "#web/ui/index.ts";
  import { spanOf } from "../words.ts";
  import FinalCard from "./FinalCard.svelte";
  import NightsCard from "./NightsCard.svelte";
  import VenuesCard from "./VenuesCard.svelte";

  let { id }: { id: string } = $props();
  const loaded = refreshing(resource(() => person.api.call("GET /series/{id}", { id })));

  function askToDelete(name: string): void {
    async function run(): Promise<void> {
      await person.api.call("DELETE /series/{id}", { id });
      await goto("/series");
    }
    sheets.open(ConfirmSheet, {
      title: `Delete ${name}?`,
      detail:
        "Its leaderboard goes for good, and a final that has not started is called off. The venues keep their own results.",
      action: { label: "Delete", tone: "danger", run },
    });
  }
</script>

<Page title={loaded.data?.name ?? "Series"} back="/series">
  {#snippet actions()}
    {#if loaded.data?.takenDownFor === null}<Button icon={Settings} href="/series/{id}/rules">
        Rules
      </Button>{/if}
  {/snippet}
  <Loaded from={loaded}>
    {#snippet children(series)}
      {#if series.takenDownFor !== null}
        <Notice tone="danger" icon={CircleAlert} title="This Core's admin has taken the series down">
          {series.takenDownFor}
        </Notice>
      {:else}
        {#if series.problem !== null || series.failedNights > 0}
          <Notice
            tone="danger"
            icon={CircleAlert}
            title={series.problem === null
              ? `The formula fails for ${counted(series.failedNights, "night")}`
              : "The formula for totals fails, so there is no table"}
          >
            {series.problem ?? "A night for which it fails scores nobody, and the public page says so."}
            {#snippet actions()}<Button href="/series/{id}/rules">Mend the formula</Button>{/snippet}
          </Notice>
        {/if}
        <div class="columns" style:--column="400px">
          <div class="stack">
            <VenuesCard {series} onchange={loaded.reload} />
            <Card title="Public leaderboard">
              {#snippet actions()}<Button kind="ghost" href={leaderboardPath(id)}>Open</Button>{/snippet}
              <p class="muted">
                {spanOf(series)} · {counted(series.nights, "night")} · {counted(series.players, "player")}
              </p>
              <CopyBox text={series.url} label="Copy the address" />
            </Card>
            <NightsCard {series} onchange={loaded.reload} />
          </div>
          <FinalCard {series} onchange={loaded.reload} />
        </div>
      {/if}
      <div class="row">
        <Button kind="ghost" tone="danger" icon={Trash} onclick={() => askToDelete(series.name)}>
          Delete the series
        </Button>
      </div>
    {/snippet}
  </Loaded>
</Page>
