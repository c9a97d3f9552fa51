<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import Image from "@lucide/svelte/icons/image";
  import Settings from "@lucide/svelte/icons/sliders-horizontal";
  import { goto } from "$app/navigation";
  import { page } from "$app/state";
  import { counted } from "#domain/words.ts";
  import { ExportButton } from "#web/features/exports/index.ts";
  import { SharedTag } from "#web/features/sharing/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Badge, Button, Loaded, Notice, Page, Segmented, sheets } from "#web/ui/index.ts";
  import { followLeagues } from "../follow.svelte.ts";
  import { ruleOf } from "../words.ts";
  import Chart from "./Chart.svelte";
  import Grid from "./Grid.svelte";
  import ManageSheet from "./ManageSheet.svelte";
  import Nights from "./Nights.svelte";
  import ShareSheet from "./ShareSheet.svelte";
  import Standings from "./Standings.svelte";

  let { id }: { id: string } = $props();
  const loaded = followLeagues(() => api.call("GET /seasons/{id}", { id }));
  const parts = [
    { value: "table", label: "Table", view: Standings },
    { value: "grid", label: "Grid", view: Grid },
    { value: "chart", label: "Chart", view: Chart },
    { value: "nights", label: "Nights", view: Nights },
  ] as const;
  const shown = $derived(parts.find(({ value }) => value === page.url.searchParams.get("show")) ?? parts[0]);
  const show = (part: string): Promise<void> =>
    goto(`?show=${part}`, { replaceState: true, keepFocus: true });
  const title = $derived(loaded.data ? `${loaded.data.leagueName} · ${loaded.data.name}` : "Season");
</script>

<Page {title} back="/leagues">
  <Loaded from={loaded}>
    {#snippet children(season)}
      <div class="row">
        <p class="muted small grow">
          {#if season.isArchived}<Badge>Archived</Badge>{/if}
          {ruleOf(season)}
        </p>
        {#if season.nights > 0}<Button
            icon={Image}
            label="Picture to share"
            wideText="Picture"
            onclick={() => sheets.open(ShareSheet, { season })}
          />{/if}
        <ExportButton kind="season" {id} name={title} first={shown.value === "grid" ? "grid" : "standings"} />
        {#if can("floor")}<Button
            icon={Settings}
            label="Rules and more"
            wideText="Rules and more"
            onclick={() => sheets.open(ManageSheet, { season })}
          />{/if}
      </div>
      <SharedTag {id} />
      {#if season.blockedNights > 0 && shown.value !== "nights"}
        <Notice
          tone="danger"
          icon={CircleAlert}
          title="{counted(season.blockedNights, 'night')} left out, because a formula fails"
        >
          {#snippet actions()}<Button onclick={() => show("nights")}>See why</Button>{/snippet}
        </Notice>
      {/if}
      <Segmented label="Show" options={[...parts]} bind:value={() => shown.value, show} />
      <shown.view {season} />
    {/snippet}
  </Loaded>
</Page>
